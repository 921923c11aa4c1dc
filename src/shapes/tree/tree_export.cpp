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

// Nearly every text is: it has no markup, no control and nothing past ASCII.
bool is_plain(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '&' && c != '<' && c != '>'; });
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

// By NodeKind.
constexpr auto kElements = std::to_array<std::string_view>({"field", "struct", "list", "struct", "link", "broken"});

size_t indent_of(Trail trail) { return std::min(trail.size(), kDeepestIndent) * 2; }

void close_element(std::string& out, const Node& node) {
  static const auto kEnds = [] {
    std::array<std::string, kElements.size()> ends;
    for (size_t kind = 0; kind < ends.size(); ++kind) ends[kind] = cat("</", kElements[kind], ">\n");
    return ends;
  }();
  out += kEnds[std::to_underlying(node.kind)];
}

// A large tree has a few kinds of field many times over, so the start of each one's line is escaped only once.
class LineStarts {
 public:
  const std::string& of(Trail trail) {
    const Node& node = trail.back();
    const auto form =
        static_cast<uint32_t>((indent_of(trail) << 4) | (std::to_underlying(node.kind) << 1) | (node.id ? 1 : 0));
    const uint32_t id = node.id.value_or(0);
    const auto mixed =
        static_cast<uint32_t>(address_of(node.name) + (address_of(node.type) * 31) + (id * 7) + (form << 12));
    Slot& slot = slots_[(mixed * 0x9E3779B1U) >> (32 - kSlotBits)];
    if (slot.form == form && slot.id == id && is_same(slot.name, node.name) && is_same(slot.type, node.type))
      return slot.text;
    slot = {form, id, node.name, node.type, std::string(indent_of(trail), ' ')};
    append(slot.text, "<", kElements[std::to_underlying(node.kind)]);
    if (!node.name.empty()) append_attribute(slot.text, "name", node.name);
    if (node.id) append(slot.text, " id=\"", id, "\"");
    append_attribute(slot.text, "type", node.type);
    return slot.text;
  }

 private:
  static constexpr uint32_t kSlotBits = 11;
  struct Slot {
    uint32_t form = 0;  // the indent, the kind and whether there is an id. Never 0 in use
    uint32_t id = 0;
    std::string_view name;
    std::string_view type;
    std::string text;
  };
  // A node's texts belong to its tree, so the same place means the same text.
  static bool is_same(std::string_view a, std::string_view b) { return a.data() == b.data() && a.size() == b.size(); }
  static uintptr_t address_of(std::string_view text) { return reinterpret_cast<uintptr_t>(text.data()); }

  std::vector<Slot> slots_{1U << kSlotBits};
};

Step open_element(std::string& out, const Tree& tree, Trail trail, LineStarts& starts) {
  const Node& node = trail.back();
  out += starts.of(trail);
  if (node.kind == NodeKind::kLink) append(out, " offset=\"", node.data.offset, "\"");
  const Value value = tree.own_value(node);
  const bool has_value = !std::holds_alternative<std::monostate>(value);
  const auto* text = std::get_if<std::string>(&value);
  const bool needs_care = text != nullptr && !is_plain(*text);
  const bool has_children = exports_children(node) && node.size > 0;
  if (has_value && !has_children && (!needs_care || fits_in_xml(*text))) {
    out += '>';
    needs_care ? append_escaped(out, *text, false) : append_text(out, value);
    close_element(out, node);
    return Step::kSkip;
  }
  if (has_value) append_attribute(out, "value", to_text(value));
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

class PiecewiseExport : public TreeExport {
 public:
  PiecewiseExport(const Tree& tree, const Node& start) : tree_(tree), walk_(tree, start) {}

  Result<std::string_view> next() final {
    // It stays in the processor's cache until it is written.
    constexpr size_t kPiece = 256U << 10;
    std::string& out = written();
    if (total_ > 0) out.clear();
    if (walk_.has_ended()) return out;
    TRY(walk_.go_on([&](Trail trail) { return out.size() < kPiece ? enter(trail) : Step::kStop; },
                    [&](Trail trail) { leave(trail); }));
    if (walk_.has_ended()) finish();
    // Many fields can share one long string, so the output needs a bound of its own.
    total_ += out.size();
    if (total_ <= limits::kExportBytes) return out;
    return fail(ErrorKind::kLimit, "the export is over the limit of ", limits::kExportBytes >> 30, " GiB");
  }

 protected:
  virtual std::string& written() = 0;
  virtual Step enter(Trail trail) = 0;
  virtual void leave(Trail trail) = 0;
  virtual void finish() = 0;

  const Tree& tree_;

 private:
  Walk walk_;
  uint64_t total_ = 0;
};

class JsonExport final : public PiecewiseExport {
 public:
  JsonExport(const Tree& tree, const Node& start, std::string_view format, LinkTargets targets)
      : PiecewiseExport(tree, start), targets_(std::move(targets)), is_whole_(start.depth == 0) {
    json_.begin_object().member("format", format).key("root");
  }

 private:
  std::string& written() override { return json_.written(); }
  Step enter(Trail trail) override { return open_object(json_, tree_, trail, targets_); }
  void leave(Trail /*trail*/) override { json_.end_array().end_object(); }
  void finish() override {
    if (is_whole_) tree_.write_header(json_);
    json_.end_object().written() += '\n';
  }

  Json json_{Json::Layout::kIndented};
  LinkTargets targets_;
  bool is_whole_;
};

class XmlExport final : public PiecewiseExport {
 public:
  XmlExport(const Tree& tree, const Node& start, std::string_view format) : PiecewiseExport(tree, start) {
    append_attribute(out_, "format", format);
    out_ += ">\n";
  }

 private:
  std::string& written() override { return out_; }
  Step enter(Trail trail) override { return open_element(out_, tree_, trail, starts_); }
  void leave(Trail trail) override {
    out_.append(indent_of(trail), ' ');
    close_element(out_, trail.back());
  }
  void finish() override { out_ += "</tree>\n"; }

  std::string out_ = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<tree";
  LineStarts starts_;
};

Result<std::string> whole_of(TreeExport& pieces) {
  std::string whole;
  for (std::string_view piece = TRY(pieces.next()); !piece.empty(); piece = TRY(pieces.next())) {
    if (whole.size() + piece.size() > limits::kBytesInMemory) {
      return fail(ErrorKind::kLimit, "the export is over the limit of ", limits::kBytesInMemory >> 20,
                  " MiB for what is held in memory");
    }
    whole += piece;
  }
  return whole;
}

}  // namespace

Result<std::unique_ptr<TreeExport>> json_export(const Tree& tree, const Node& start, std::string_view format) {
  return std::make_unique<JsonExport>(tree, start, format, TRY(link_targets(tree)));
}

std::unique_ptr<TreeExport> xml_export(const Tree& tree, const Node& start, std::string_view format) {
  return std::make_unique<XmlExport>(tree, start, format);
}

Result<std::string> tree_to_json(const Tree& tree, const Node& start, std::string_view format) {
  return whole_of(*TRY(json_export(tree, start, format)));
}

Result<std::string> tree_to_xml(const Tree& tree, const Node& start, std::string_view format) {
  return whole_of(*xml_export(tree, start, format));
}

}  // namespace erfscope
