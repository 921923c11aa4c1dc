// JSON that has been read: a host's request, a patch, an exported tree.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "base/result.h"

namespace erfscope {

struct JsonMember;

// As it is written, so that nothing is rounded.
struct JsonNumber {
  std::string text;
};

struct JsonValue {
  using Array = std::vector<JsonValue>;
  using Object = std::vector<JsonMember>;
  std::variant<std::monostate, bool, JsonNumber, std::string, Array, Object> held;

  bool is_null() const { return std::holds_alternative<std::monostate>(held); }
  // Null if it has no such member.
  const JsonValue& operator[](std::string_view name) const;
};

struct JsonMember {
  std::string name;
  JsonValue value;
};

Result<JsonValue> parse_json(std::string_view text);

}  // namespace erfscope
