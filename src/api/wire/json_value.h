// JSON as it arrives from a host.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "base/result.h"

namespace erfscope::api {

struct JsonMember;

struct JsonValue {
  using Array = std::vector<JsonValue>;
  using Object = std::vector<JsonMember>;
  std::variant<std::monostate, bool, double, std::string, Array, Object> held;

  bool is_null() const { return std::holds_alternative<std::monostate>(held); }
  // Null if it has no such member.
  const JsonValue& operator[](std::string_view name) const;
};

struct JsonMember {
  std::string name;
  JsonValue value;
};

Result<JsonValue> parse_json(std::string_view text);

}  // namespace erfscope::api
