#include "shapes/tree/tree_export.h"

#include <algorithm>

#include "base/limits.h"
#include "base/reflection.h"
#include "shapes/tree/branch.h"

namespace erfscope {
namespace {

// Deeper levels are not indented further, or a narrow, deep tree would be mostly spaces.
constexpr size_t kDeepestIndent = 64;

bool exports_children(const Node& node) {
  return (node.kind == NodeKind::kStruct || node.kind == NodeKind::kList || node.kind == NodeKind::kTalk) &&
         !is_byte_list(node);
}

// XML 1.0 has no way at all to write these.
bool is_forbidden_in_xml(std::string_view rest) {
  const bool is_control = static_cast<uint8_t>(rest[0]) < 0x20 && rest[0] != '\t' && rest[0] != '\n' && rest[0] != '\r';
  return is_control || (rest[0] == '\xEF' && (rest.starts_with("\xEF\xBF\xBE") || rest.starts_with("\xEF\xBF\xBF")));
}

bool fits_in_xml(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    if (is_forbidden_in_xml(text)) return false;
  }
  return true;
}

void append_escaped(std::string& out, std::string_view text, bool in_attribute) {
  for (const char c : text) {
    switch (c) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '\r': out += "&#13;"; break;
      case '"': out += in_attribute ? "&quot;" : "\""; break;
      case '\n': out += in_attribute ? "&#10;" : "\n"; break;
      case '\t': out += in_attribute ? "&#9;" : "\t"; break;
      default: out += c;
    }
  }
}

void append_attribute(std::string& out, std::string_view name, std::string_view text) {
  const bool fits = fits_in_xml(text);
  out.append(" ").append(name).append(fits ? "=\"" : "-hex=\"");
  fits ? append_escaped(out, text, true) : append(out, hex_bytes(as_bytes(text)));
  out += '"';
}

std::string_view element_of(const Node& node) {
  static constexpr auto kElements =
      std::to_array<std::string_view>({"field", "struct", "list", "struct", "link", "broken"});
  return kElements[static_cast<size_t>(node.kind)];
}

void indent(std::string& out, Trail trail) { out.append(std::min(trail.size(), kDeepestIndent) * 2, ' '); }

void close_element(std::string& out, const Node& node) {
  node.kind == NodeKind::kValue ? out.append("</field>\n") : out.append("</").append(element_of(node)).append(">\n");
}

// A large tree has a few kinds of field many times over, so the start of each one's tag is escaped only once.
class TagStarts {
 public:
  const std::string& of(const Node& node) {
    const Key key = {address_of(node.name), node.name.size(), address_of(node.type),
                     node.type.size(),      node.id,          node.kind};
    auto& [known, text] = slots_[(key.name + (key.type * 31) + (node.id.value_or(0) * 7)) % slots_.size()];
    if (known == key) return text;
    known = key;
    text = cat("<", element_of(node));
    if (!node.name.empty()) append_attribute(text, "name", node.name);
    if (node.id) append(text, " id=\"", *node.id, "\"");
    append_attribute(text, "type", node.type);
    return text;
  }

 private:
  // A node's texts belong to its tree, so the same place means the same text.
  struct Key {
    uintptr_t name;
    size_t name_size;
    uintptr_t type;
    size_t type_size;
    std::optional<uint32_t> id;
    NodeKind kind;
    bool operator==(const Key&) const = default;
  };
  static uintptr_t address_of(std::string_view text) { return reinterpret_cast<uintptr_t>(text.data()); }

  std::array<std::pair<std::optional<Key>, std::string>, 1021> slots_;
};

Step open_element(std::string& out, const Tree& tree, Trail trail, TagStarts& starts) {
  const Node& node = trail.back();
  indent(out, trail);
  out += starts.of(node);
  if (node.kind == NodeKind::kLink) append(out, " offset=\"", node.data.offset, "\"");
  const Value value = tree.own_value(node);
  const bool has_value = !std::holds_alternative<std::monostate>(value);
  const bool is_text = std::holds_alternative<std::string>(value);
  const std::string text = to_text(value);
  const bool has_children = exports_children(node) && node.size > 0;
  if (has_value && !has_children && (!is_text || fits_in_xml(text))) {
    out += '>';
    is_text ? append_escaped(out, text, false) : void(out += text);
    close_element(out, node);
    return Step::kSkip;
  }
  if (has_value) append_attribute(out, "value", text);
  out += has_children ? ">\n" : "/>\n";
  return has_children ? Step::kEnter : Step::kSkip;
}

Step open_object(Json& json, const Tree& tree, Trail trail, const LinkTargets& targets) {
  const Node& node = trail.back();
  json.begin_object().member_if_set("name", node.name).member("id", node.id).member("type", node.type);
  const Keeping keeping = tree.keeping(trail);
  if (keeping.holding != Holding::kInPlace) json.member("held", enumerator_name(keeping.holding));
  json.member("template", keeping.layout).member_if_set("exact", hex_bytes(keeping.exact));
  if (node.kind != NodeKind::kLink && targets.contains({node.data.offset, node.type}))
    json.member("offset", node.data.offset);
  const Value value = tree.own_value(node);
  if (node.kind == NodeKind::kLink) {
    json.member("link", node.data.offset);
  } else if (!exports_children(node) || !std::holds_alternative<std::monostate>(value)) {
    write_value(json.key(node.kind == NodeKind::kBroken ? "error" : "value"), value);
  }
  if (!exports_children(node)) {
    json.end_object();
    return Step::kSkip;
  }
  json.key(node.kind == NodeKind::kList ? "items" : "fields").begin_array();
  return Step::kEnter;
}

// Many fields can share one long string, so the output needs a bound of its own.
Failure too_large() {
  return fail(ErrorKind::kLimit, "the export is over the limit of ", limits::kBytesInMemory >> 20,
              " MiB for what is held in memory");
}

}  // namespace

Result<std::string> tree_to_json(const Tree& tree, const Node& start, std::string_view format) {
  const LinkTargets targets = TRY(link_targets(tree));
  Json json(Json::Layout::kIndented);
  json.begin_object().member("format", format).key("root");
  const auto enter = [&](Trail trail) {
    return json.size() > limits::kBytesInMemory ? Step::kStop : open_object(json, tree, trail, targets);
  };
  TRY(walk(tree, start, enter, [&](Trail) { json.end_array().end_object(); }));
  if (json.size() > limits::kBytesInMemory) return too_large();
  if (start.depth == 0) tree.write_header(json);
  return json.end_object().take() + "\n";
}

Result<std::string> tree_to_xml(const Tree& tree, const Node& start, std::string_view format) {
  std::string out = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<tree";
  append_attribute(out, "format", format);
  out += ">\n";
  // A save's XML is about ten times its size. Growing to that by doubling would take as much memory again.
  if (start.depth == 0)
    out.reserve(static_cast<size_t>(std::min<uint64_t>(3 * tree.node_budget(), limits::kBytesInMemory / 4)));
  TagStarts starts;
  const auto enter = [&](Trail trail) {
    return out.size() > limits::kBytesInMemory ? Step::kStop : open_element(out, tree, trail, starts);
  };
  TRY(walk(tree, start, enter, [&](Trail trail) {
    indent(out, trail);
    close_element(out, trail.back());
  }));
  if (out.size() > limits::kBytesInMemory) return too_large();
  out += "</tree>\n";
  return out;
}

}  // namespace erfscope
