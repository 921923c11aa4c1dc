// How a listing's query and a selection of its rows cross from JavaScript.
#pragma once

#include "api/listings.h"
#include "bind.h"

namespace erfscope::bindings {

EMSCRIPTEN_DECLARE_VAL_TYPE(QueryObject);
EMSCRIPTEN_DECLARE_VAL_TYPE(SelectionObject);

using emscripten::val;

template <typename T>
std::optional<T> optional_member(const val& object, const char* name) {
  const val member = object[name];
  return member.isUndefined() ? std::nullopt : std::optional(member.as<T>());
}

inline std::string text_member(const val& object, const char* name) {
  return optional_member<std::string>(object, name).value_or("");
}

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

}  // namespace erfscope::bindings
