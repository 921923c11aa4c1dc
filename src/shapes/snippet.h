// Text for the clipboard. Whatever comes from a file stays text when a forum renders it.
#pragma once

#include <string>
#include <vector>

#include "shapes/tree/tree.h"

namespace erfscope {

enum class Markup : uint8_t { kPlain, kMarkdown, kBbCode };

// On one line, and without controls that a terminal would obey.
std::string one_line(std::string_view text);

// The first row is the heading.
using Rows = std::vector<std::vector<std::string>>;
std::string table_snippet(const Rows& rows, Markup markup);

// A block of fixed-width text.
std::string block_snippet(std::string_view text, Markup markup);

// A field and what is below it, one to a line. `title` stands for the field's own name.
Result<std::string> tree_snippet(const Tree& tree, const Node& start, std::string_view title, Markup markup);

}  // namespace erfscope
