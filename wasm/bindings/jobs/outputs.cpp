#include "api/outputs.h"

#include "../queries.h"

namespace erfscope::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(PackObject);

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

EMSCRIPTEN_BINDINGS(outputs) {
  emscripten::register_type<PackObject>("{ date: number; changes: readonly object[] }");

  bind<api::set_read_ahead>("setReadAhead(bytes)");
  bind<api::plan_extraction>("planExtraction(selection, address)");
  bind<api::extraction_paths>("extractionPaths");
  bind<api::begin_batch>("beginBatch(batch)");
  bind<api::begin_zip>("beginZip");
  bind<api::begin_pack>("beginPack(order)");
  bind<api::next_chunk>("nextChunk");
  bind<api::end_output>("endOutput");
}

}  // namespace erfscope::bindings
