// What a field of a tree or a cell of a table holds.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/bytes.h"
#include "text/json.h"

namespace erfscope {

using Floats = std::vector<float>;

// A ByteView points into the document's bytes.
using Value = std::variant<std::monostate, int64_t, uint64_t, float, double, std::string, Floats, ByteView>;

// What a value means, beyond its type.
enum class Role : uint8_t {
  kPlain,
  kResource,  // the name of another resource, often without its extension
  kTalkId,    // a string id of the talk tables
  kColor,     // three or four floats from 0 to 1
};

inline constexpr uint32_t kNoTalkId = 0xFFFFFFFF;

// Exact: floats in their shortest form, vectors with spaces between, bytes in hex.
std::string to_text(const Value& value);
void append_text(std::string& out, const Value& value);
// Short enough for one row on the screen.
std::string to_preview(const Value& value);

std::optional<int64_t> to_integer(const Value& value);  // from either integer type
std::optional<double> to_number(const Value& value);    // from any of the four number types

// Integers that a JavaScript number would round are written as strings.
void write_value(Json& json, const Value& value);

}  // namespace erfscope
