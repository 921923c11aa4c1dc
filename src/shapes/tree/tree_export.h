// A tree as JSON or XML, with its types and in its order. docs/command-line.md describes both layouts.
#pragma once

#include <memory>
#include <string>

#include "shapes/tree/tree.h"

namespace erfscope {

// It is made a piece at a time, for it is ten times the size of its file.
class TreeExport {
 public:
  virtual ~TreeExport() = default;
  // Valid until the next call, and empty at the end.
  virtual Result<std::string_view> next() = 0;
};

Result<std::unique_ptr<TreeExport>> json_export(const Tree& tree, const Node& start, std::string_view format);
std::unique_ptr<TreeExport> xml_export(const Tree& tree, const Node& start, std::string_view format);

Result<std::string> tree_to_json(const Tree& tree, const Node& start, std::string_view format);
Result<std::string> tree_to_xml(const Tree& tree, const Node& start, std::string_view format);

}  // namespace erfscope
