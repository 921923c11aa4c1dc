#include "bind.h"
#include "session/outputs.h"
#include "session/sources.h"

namespace erfscope::bindings {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(QueryObject);
EMSCRIPTEN_DECLARE_VAL_TYPE(SelectionObject);
EMSCRIPTEN_DECLARE_VAL_TYPE(PackObject);

namespace {

template <typename T>
std::optional<T> optional_member(const val& object, const char* name) {
  const val member = object[name];
  return member.isUndefined() ? std::nullopt : std::optional(member.as<T>());
}

std::string text_member(const val& object, const char* name) {
  return optional_member<std::string>(object, name).value_or("");
}

}  // namespace

template <>
struct Argument<ListingQuery> {
  using Wire = QueryObject;
  static ListingQuery read(const val& wire) {
    static constexpr auto kKeys = std::to_array<std::string_view>({"", "name", "type", "size", "location"});
    const auto key = static_cast<size_t>(std::ranges::find(kKeys, text_member(wire, "sort")) - kKeys.begin());
    return {text_member(wire, "scope"), text_member(wire, "filter"), static_cast<SortKey>(key % kKeys.size()),
            wire["descending"].isTrue()};
  }
};

template <>
struct Argument<api::Selection> {
  using Wire = SelectionObject;
  static api::Selection read(const val& wire) {
    api::Selection selection{Argument<ListingQuery>::read(wire)};
    if (!wire["ranges"].isUndefined()) selection.ranges = emscripten::vecFromJSArray<uint32_t>(wire["ranges"]);
    if (!wire["patterns"].isUndefined()) selection.patterns = emscripten::vecFromJSArray<std::string>(wire["patterns"]);
    return selection;
  }
};

template <>
struct Argument<api::PackOrder> {
  using Wire = PackObject;
  static api::PackOrder read(const val& wire) {
    api::PackOrder order{.base = text_member(wire, "base"),
                         .format = text_member(wire, "format"),
                         .compress = optional_member<bool>(wire, "compress"),
                         .password = optional_member<std::string>(wire, "password"),
                         .module_id = optional_member<uint32_t>(wire, "moduleId"),
                         .seconds_since_1970 = wire["date"].as<double>()};
    for (const val& change : emscripten::vecFromJSArray<val>(wire["changes"])) {
      order.changes.push_back({text_member(change, "entry"), text_member(change, "name"),
                               text_member(change, "content"), change["remove"].isTrue()});
    }
    return order;
  }
};

EMSCRIPTEN_BINDINGS(archives) {
  emscripten::register_type<QueryObject>("{ scope: string }");
  emscripten::register_type<SelectionObject>("{ scope: string; ranges?: readonly number[] }");
  emscripten::register_type<PackObject>("{ date: number; changes: readonly object[] }");

  bind<api::remove_file>("removeFile(id)");
  bind<api::index_some>("indexSome");
  bind<api::sources>("sources");
  bind<api::archive_info>("archiveInfo(address)");
  bind<api::unlock>("unlock(address, password)");
  bind<api::find_entry>("findEntry(archive, entry)");
  bind<api::find_file>("findFile(name)");
  bind<api::languages>("languages");
  bind<api::choose_language>("chooseLanguage(language)");

  bind<api::list_rows>("listRows(query, start, count)");
  bind<api::list_row_of>("listRowOf(query, address)");
  bind<api::list_snippet>("listSnippet(selection, markup)");
  bind<api::find_names>("findNames(typed, most)");

  bind<api::plan_extraction>("planExtraction(selection, address)");
  bind<api::extraction_paths>("extractionPaths");
  bind<api::begin_batch>("beginBatch(batch)");
  bind<api::begin_zip>("beginZip");
  bind<api::begin_pack>("beginPack(order)");
  bind<api::next_chunk>("nextChunk");
  bind<api::end_output>("endOutput");
}

}  // namespace erfscope::bindings
