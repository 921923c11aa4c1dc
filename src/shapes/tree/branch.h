// A part of a tree that owns its values: what is copied, pasted, imported and written.
#pragma once

#include <set>

#include "shapes/tree/tree.h"
#include "text/json_value.h"

namespace erfscope {

// What is left out is taken from the place where it goes. So a plain value has only its text, and a blank item nothing.
struct Branch {
  std::string name;
  std::optional<uint32_t> id;
  std::string type;
  NodeKind kind = NodeKind::kValue;
  std::optional<std::string> text;
  bool is_null = false;
  std::vector<Branch> children;
  // Of a link, its target's. A target has it too.
  std::optional<uint32_t> anchor;
  Holding holding = Holding::kInPlace;
  std::optional<uint32_t> layout;
  Bytes exact;

  bool is_blank() const { return kind == NodeKind::kValue && !text && !is_null; }
  std::string label() const { return name.empty() && id ? cat(*id) : name; }
};

// Of the trail's last node. It fails where a field is broken.
Result<Branch> branch_of(const Tree& tree, Trail trail);

// A node as tree_to_json() prints it, the whole of what that prints, or a plain value.
Result<Branch> branch_from_json(const JsonValue& json);

// The places of the structs and lists that links lead to.
using LinkTargets = std::set<std::pair<uint32_t, std::string_view>>;
Result<LinkTargets> link_targets(const Tree& tree);

// Whether they have the same fields, types and values. It stops at the first difference.
bool are_alike(const Tree& a, const Node& in_a, const Tree& b, const Node& in_b);

// The same branch with nothing in it: zeros, no texts and empty lists.
Branch emptied(Branch branch);
bool is_empty(const Branch& branch);

}  // namespace erfscope
