#include "shapes/tree/tree_path.h"

#include "text/numbers.h"

namespace erfscope {
namespace {

std::string escaped(std::string_view name) {
  std::string out;
  for (const char c : name) {
    if (c == '%' || c == '/' || c == '[') {
      append(out, "%", hex_digits(static_cast<uint8_t>(c), 2));
    } else {
      out += c;
    }
  }
  return out;
}

std::string step_of(const Node& parent, const Node& node, bool prefer_name) {
  if (parent.kind == NodeKind::kList) return cat(node.index);
  const std::string step = node.id && (!prefer_name || node.name.empty()) ? cat(*node.id) : escaped(node.name);
  return node.repeat > 0 || step.empty() ? cat(step, "[", node.repeat, "]") : step;
}

std::string joined_steps(Trail trail, bool prefer_names) {
  std::string path;
  for (size_t i = 1; i < trail.size(); ++i)
    append(path, i > 1 ? "/" : "", step_of(trail[i - 1], trail[i], prefer_names));
  return path;
}

std::optional<Node> find_child(const Tree& tree, const Node& parent, std::string_view step) {
  if (parent.kind == NodeKind::kList) {
    if (const std::optional<uint64_t> index = parse_unsigned(step)) {
      if (*index >= parent.size) return {};
      return tree.child(parent, static_cast<uint32_t>(*index));
    }
  }
  std::optional<uint64_t> repeat = 0;
  if (const size_t bracket = step.find('['); bracket != std::string_view::npos && step.ends_with(']')) {
    repeat = parse_unsigned(step.substr(bracket + 1, step.size() - bracket - 2));
    step = step.substr(0, bracket);
  }
  const std::optional<uint64_t> id = parse_unsigned(step);
  std::optional<Node> in_other_case;
  for (uint32_t index = 0; index < parent.size; ++index) {
    const Node node = tree.child(parent, index);
    if (node.repeat != repeat) continue;
    const std::string name = escaped(node.name);
    if ((id && node.id == id) || name == step) return node;
    if (!in_other_case && equals_ignoring_case(name, step)) in_other_case = node;
  }
  return in_other_case;
}

}  // namespace

std::string path_step(const Node& parent, const Node& node) { return step_of(parent, node, false); }

std::string unescaped_step(std::string_view step) {
  std::string name;
  for (step = step.substr(0, step.find('[')); !step.empty();) {
    const Bytes code = step.starts_with('%') ? parse_hex_bytes(step.substr(1, 2)).value_or(Bytes()) : Bytes();
    name += code.empty() ? step[0] : static_cast<char>(code[0]);
    step.remove_prefix(code.empty() ? 1 : 3);
  }
  return name;
}

std::string join_path(std::string_view path, std::string_view step) { return cat(path, path.empty() ? "" : "/", step); }

std::string path_of(Trail trail) { return joined_steps(trail, false); }
std::string named_path_of(Trail trail) { return joined_steps(trail, true); }

Result<std::vector<Node>> resolve_path(const Tree& tree, std::string_view path) {
  std::vector<Node> trail = {tree.root()};
  for (const std::string_view step : split(path, '/')) {
    if (step.empty()) continue;
    const Node& parent = trail.back() = tree.follow(trail.back());
    const std::optional<Node> node = find_child(tree, parent, step);
    if (!node) {
      const std::string place = trail.size() > 1 ? named_path_of(trail) : "the root";
      if (parent.kind != NodeKind::kList) return fail(ErrorKind::kNotFound, place, " has no field \"", step, "\"");
      return fail(ErrorKind::kNotFound, place, " has no item \"", step, "\": it has ", counted(parent.size, "item"),
                  ", counted from 0");
    }
    trail.push_back(*node);
  }
  return trail;
}

}  // namespace erfscope
