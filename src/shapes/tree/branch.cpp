#include "shapes/tree/branch.h"

#include <algorithm>

#include "base/limits.h"
#include "base/reflection.h"
#include "shapes/tree/tree_path.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

Branch leaf_of(const Tree& tree, Trail trail, const LinkTargets& targets) {
  const Node& node = trail.back();
  const Keeping keeping = tree.keeping(trail);
  Branch branch{.name = std::string(node.name),
                .id = node.id,
                .type = std::string(node.type),
                .kind = is_byte_list(node) ? NodeKind::kValue : node.kind,
                .holding = keeping.holding,
                .layout = keeping.layout,
                .exact = to_bytes(keeping.exact)};
  if (node.kind == NodeKind::kLink || targets.contains({node.data.offset, node.type})) branch.anchor = node.data.offset;
  const Value value = tree.own_value(node);
  if (!std::holds_alternative<std::monostate>(value)) branch.text = to_text(value);
  branch.is_null = branch.kind == NodeKind::kValue && !branch.text;
  return branch;
}

std::optional<std::string> plain_text(const JsonValue& json) {
  if (const auto* truth = std::get_if<bool>(&json.held)) return *truth ? "1" : "0";
  if (const auto* number = std::get_if<JsonNumber>(&json.held)) return number->text;
  if (const auto* text = std::get_if<std::string>(&json.held)) return *text;
  return {};
}

Result<std::optional<uint32_t>> word_member(const JsonValue& json, std::string_view name) {
  if (json[name].is_null()) return std::nullopt;
  const std::optional<uint64_t> number = parse_unsigned(plain_text(json[name]).value_or(""));
  if (!number || *number > UINT32_MAX) return fail(ErrorKind::kInvalid, "\"", name, "\" has to be a whole number");
  return static_cast<uint32_t>(*number);
}

Status read_children(const JsonValue& json, Branch& parent) {
  const auto* items = std::get_if<JsonValue::Array>(&json.held);
  if (items == nullptr) return fail(ErrorKind::kInvalid, "\"fields\" and \"items\" have to be arrays");
  for (const JsonValue& item : *items) {
    Result<Branch> child = branch_from_json(item);
    const std::string name = plain_text(item["name"]).value_or(plain_text(item["id"]).value_or(""));
    parent.children.push_back(
        TRY(within(std::move(child), name.empty() ? cat("item ", parent.children.size()) : name)));
  }
  return {};
}

Status read_own_value(const JsonValue& value, Branch& branch) {
  branch.text = plain_text(value);
  if (value.is_null() || branch.text) return {};
  Branch numbers;
  TRY(within(read_children(value, numbers), "\"value\" is a number, a text or an array of numbers"));
  branch.text.emplace();
  for (const Branch& number : numbers.children)
    append(*branch.text, branch.text->empty() ? "" : " ", number.text.value_or("?"));
  return {};
}

Result<Branch> read_node(const JsonValue& json) {
  if (!json["error"].is_null())
    return fail(ErrorKind::kInvalid, "it was broken in the file that this was exported from");
  Branch branch{.name = plain_text(json["name"]).value_or(""),
                .id = TRY(word_member(json, "id")),
                .type = plain_text(json["type"]).value_or(""),
                .anchor = TRY(word_member(json, json["link"].is_null() ? "offset" : "link")),
                .holding = enumerator_named<Holding>(plain_text(json["held"]).value_or("")).value_or(Holding::kInPlace),
                .layout = TRY(word_member(json, "template")),
                .exact = parse_hex_bytes(plain_text(json["exact"]).value_or("")).value_or(Bytes())};
  static const std::vector<std::string_view> kMembers =
      split_words("name id type value fields items link offset held template exact");
  for (const JsonMember& member : std::get<JsonValue::Object>(json.held)) {
    if (!std::ranges::contains(kMembers, member.name))
      return fail(ErrorKind::kInvalid, "a node has no member \"", member.name,
                  "\". It has a type, and a value, fields or items");
    branch.is_null |= member.name == "value" && member.value.is_null();
  }
  TRY(read_own_value(json["value"], branch));
  if (!json["link"].is_null()) branch.kind = NodeKind::kLink;
  if (!json["items"].is_null()) branch.kind = NodeKind::kList;
  if (!json["fields"].is_null()) branch.kind = NodeKind::kStruct;
  if (branch.kind == NodeKind::kList || branch.kind == NodeKind::kStruct)
    TRY(read_children(json[branch.kind == NodeKind::kList ? "items" : "fields"], branch));
  return branch;
}

}  // namespace

Result<LinkTargets> link_targets(const Tree& tree) {
  LinkTargets targets;
  if (!tree.has_links()) return targets;
  TRY(walk(tree, tree.root(), [&](Trail trail) {
    const Node& node = trail.back();
    if (node.kind == NodeKind::kLink) targets.emplace(node.data.offset, node.type);
    return is_byte_list(node) ? Step::kSkip : Step::kEnter;
  }));
  return targets;
}

Result<Branch> branch_of(const Tree& tree, Trail trail) {
  const LinkTargets targets = TRY(link_targets(tree));
  Branch holder;
  std::vector<Branch*> open = {&holder};
  std::optional<Error> fault;
  uint64_t text_left = limits::kBytesInMemory;
  const auto enter = [&](Trail below) {
    const Node& node = below.back();
    const Branch& branch = open.back()->children.emplace_back(leaf_of(tree, below.size() > 1 ? below : trail, targets));
    const size_t size = branch.text ? branch.text->size() : 0;
    if (size > text_left) fault = Error(ErrorKind::kLimit, "it repeats too much text to be written again");
    if (node.kind == NodeKind::kBroken)
      fault = Error(ErrorKind::kMalformed, cat(named_path_of(below), " is broken, and would be lost: ", *branch.text));
    if (fault) return Step::kStop;
    text_left -= size;
    if (branch.kind == NodeKind::kValue || branch.kind == NodeKind::kLink) return Step::kSkip;
    open.push_back(&open.back()->children.back());
    open.back()->children.reserve(node.size);
    return Step::kEnter;
  };
  TRY(walk(tree, trail.back(), enter, [&](Trail) { open.pop_back(); }));
  if (fault) return Failure(*std::move(fault));
  return std::move(holder.children[0]);
}

Result<Branch> branch_from_json(const JsonValue& json) {
  if (!json["root"].is_null()) return branch_from_json(json["root"]);
  if (std::holds_alternative<JsonValue::Object>(json.held)) return read_node(json);
  Branch branch{.text = plain_text(json), .is_null = json.is_null()};
  if (std::holds_alternative<JsonValue::Array>(json.held)) {
    branch.kind = NodeKind::kList;
    TRY(read_children(json, branch));
  }
  return branch;
}

bool are_alike(const Tree& a, const Node& in_a, const Tree& b, const Node& in_b) {
  // A table's cells take their names from its columns.
  const bool is_namesake = in_a.id == in_b.id && (in_a.id || in_a.name == in_b.name);
  if (!is_namesake || in_a.kind != in_b.kind || in_a.type != in_b.type || in_a.size != in_b.size) return false;
  if (to_text(a.own_value(in_a)) != to_text(b.own_value(in_b))) return false;
  for (uint32_t index = 0; index < in_a.size && !is_byte_list(in_a); ++index) {
    if (!are_alike(a, a.child(in_a, index), b, b.child(in_b, index))) return false;
  }
  return true;
}

Branch emptied(Branch branch) {
  if (branch.kind == NodeKind::kLink) branch.kind = NodeKind::kValue;
  if (branch.kind == NodeKind::kList) branch.children.clear();
  branch.text.reset();
  branch.anchor.reset();
  for (Branch& child : branch.children) child = emptied(std::move(child));
  return branch;
}

bool is_empty(const Branch& branch) {
  if (branch.kind == NodeKind::kLink || (branch.kind == NodeKind::kList && !branch.children.empty())) return false;
  const std::string text = branch.text.value_or("");
  const bool is_zero =
      branch.type.contains("string") ? text.empty() : text.find_first_not_of("0 ") == std::string::npos;
  return (is_zero || (branch.name == "id" && text == cat(kNoTalkId))) && std::ranges::all_of(branch.children, is_empty);
}

}  // namespace erfscope
