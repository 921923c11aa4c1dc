#include "text/json_value.h"

// Its stack compares a null pointer plus a size with its end before it has allocated anything.
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <algorithm>
#pragma clang attribute pop

#include "base/limits.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

// RapidJSON's own document does not compile with a current clang.
class JsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
 public:
  JsonValue take() { return std::move(std::get<JsonValue::Array>(open_[0].held)[0]); }

  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): that is how a handler is written.
  bool Null() { return add({}); }
  bool Bool(bool truth) { return add({truth}); }
  bool RawNumber(const char* text, size_t size, bool /*copy*/) { return add({JsonNumber{{text, size}}}); }
  // An escape can name half of a surrogate pair, which is no UTF-8.
  bool String(const char* text, size_t size, bool /*copy*/) { return add({decode(as_bytes({text, size}), kUtf8)}); }
  bool Key(const char* text, size_t size, bool /*copy*/) {
    std::get<JsonValue::Object>(open_.back().held).push_back({std::string(text, size), {}});
    return true;
  }
  bool StartObject() { return open({JsonValue::Object()}); }
  bool StartArray() { return open({JsonValue::Array()}); }
  bool EndObject(size_t /*members*/) { return close(); }
  bool EndArray(size_t /*items*/) { return close(); }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)

 private:
  bool add(JsonValue value) {
    if (auto* members = std::get_if<JsonValue::Object>(&open_.back().held)) {
      members->back().value = std::move(value);
    } else {
      std::get<JsonValue::Array>(open_.back().held).push_back(std::move(value));
    }
    return true;
  }

  bool open(JsonValue container) {
    open_.push_back(std::move(container));
    return open_.size() <= limits::kJsonDepth;
  }

  bool close() {
    JsonValue container = std::move(open_.back());
    open_.pop_back();
    return add(std::move(container));
  }

  std::vector<JsonValue> open_ = {{JsonValue::Array()}};
};

}  // namespace

const JsonValue& JsonValue::operator[](std::string_view name) const {
  static const JsonValue kNull;
  if (const auto* members = std::get_if<Object>(&held)) {
    for (const auto& [key, value] : *members) {
      if (key == name) return value;
    }
  }
  return kNull;
}

Result<JsonValue> parse_json(std::string_view text) {
  const std::string terminated(text);
  rapidjson::StringStream stream(terminated.c_str());
  JsonBuilder builder;
  constexpr unsigned kFlags = rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseIterativeFlag;
  const rapidjson::ParseResult parsed = rapidjson::Reader().Parse<kFlags>(stream, builder);
  if (parsed.Code() == rapidjson::kParseErrorTermination)
    return fail(ErrorKind::kLimit, "the JSON is nested deeper than the limit of ", grouped(limits::kJsonDepth),
                " levels");
  if (parsed.IsError()) {
    const auto line = std::ranges::count(text.substr(0, parsed.Offset()), '\n') + 1;
    return fail(ErrorKind::kInvalid, "line ", line, " is not JSON: ", GetParseError_En(parsed.Code()));
  }
  return builder.take();
}

}  // namespace erfscope
