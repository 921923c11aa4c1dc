// A tree as JSON or XML, with its types and in its order. docs/command-line.md describes both layouts.
#pragma once

#include <string>

#include "shapes/tree/tree.h"

namespace erfscope {

Result<std::string> tree_to_json(const Tree& tree, const Node& start, std::string_view format);
Result<std::string> tree_to_xml(const Tree& tree, const Node& start, std::string_view format);

}  // namespace erfscope
