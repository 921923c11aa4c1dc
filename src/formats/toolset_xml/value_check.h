// Checks one value of an XML source against its type.
#pragma once

#include <optional>
#include <string>

#include "base/report.h"
#include "formats/toolset_xml/schema.h"

namespace erfscope {

struct Complaint {
  Severity severity = Severity::kError;
  std::string message;  // it follows the name of what holds the value: "has 3 numbers, but needs 4"
};

std::optional<Complaint> check_value(std::string_view text, ValueType type);

// In quotes, and cut short if it is long.
std::string quoted(std::string_view text);

}  // namespace erfscope
