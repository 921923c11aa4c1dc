// Paths name a node for links, edits and the command line: names, GFF4 ids or list indices joined by `/`.
// A later sibling of the same name is `name[1]`, `name[2]`. In a name, `%`, `/` and `[` are percent-escaped.
#pragma once

#include <string>
#include <vector>

#include "shapes/tree/tree.h"

namespace erfscope {

std::string path_step(const Node& parent, const Node& node);
// The name in a step.
std::string unescaped_step(std::string_view step);
std::string join_path(std::string_view path, std::string_view step);

// The trail begins at the root, whose path is empty.
std::string path_of(Trail trail);
// The same with GFF4 names in place of ids, for people. resolve_path() reads it too.
std::string named_path_of(Trail trail);

// The trail to a node, through links. Names match without letter case where none matches with it.
Result<std::vector<Node>> resolve_path(const Tree& tree, std::string_view path);

}  // namespace erfscope
