#include "formats/xml/xml_editor.h"

#include "formats/xml/xml.h"

namespace erfscope {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

bool is_attribute(const Node& node) { return node.type == kXmlAttribute; }

std::string markup_of(const Branch& branch) {
  std::string text = escape_xml(branch.text.value_or(""));
  if (branch.name.starts_with('@')) return cat(branch.name.substr(1), "=\"", text, "\"");
  if (branch.name == "#comment") return cat("<!--", branch.text.value_or(""), "-->");
  if (branch.name.starts_with('#')) return text;
  std::string attributes;
  std::string content = text;
  for (const Branch& child : branch.children) {
    if (child.name.starts_with('@')) append(attributes, " ", markup_of(child));
    if (!child.name.starts_with('@')) content += markup_of(child);
  }
  return cat("<", branch.name, attributes, content.empty() ? "/>" : cat(">", content, "</", branch.name, ">"));
}

class XmlEditor final : public Editor {
 public:
  explicit XmlEditor(const Document& document) : document_(document), tree_(*document.tree) {}

  bool can_edit(const Node& node) const override {
    const bool has_content = node.size > 0 && !is_attribute(tree_.child(node, node.size - 1));
    return node.depth > 0 && !has_content;
  }

  bool is_regular() const override { return false; }

  Result<Patch> edit(Trail trail, std::string_view text) const override {
    const Node& node = trail.back();
    if (is_attribute(node))
      return replacing(node.data, markup_of({.name = std::string(node.name), .text = std::string(text)}));
    if (node.type != kXmlElement)
      return replacing(node.data, node.name == "#text" ? escape_xml(text) : std::string(text));
    const bool is_cdata = tree_.note(node) == "CDATA" && !text.contains("]]>");
    return filling(node, is_cdata ? cat("<![CDATA[", text, "]]>") : escape_xml(text));
  }

  Result<Reshaped> reshape(Reshaping reshaping) const override {
    const Node& parent = reshaping.parent.back();
    if (reshaping.kind == Reshaping::Kind::kInsert)
      return Reshaped{TRY(inserting(parent, reshaping.index, reshaping.branch))};
    const Node node = tree_.child(parent, reshaping.index);
    if (node.name.starts_with('#')) return fail(ErrorKind::kInvalid, "change this in the text");
    if (reshaping.kind == Reshaping::Kind::kPut)
      return Reshaped{TRY(replacing(node.data, markup_of(reshaping.branch)))};
    const uint32_t blanks = size_of(blanks_before(node.data.offset));
    return Reshaped{TRY(replacing({node.data.offset - blanks, node.data.size + blanks}, ""))};
  }

  Result<Branch> name_field(const Node& /*parent*/, std::string_view step) const override {
    return Branch{.name = std::string(step.substr(0, step.find('[')))};
  }

  std::vector<std::string> field_types(const Node& /*parent*/) const override { return {}; }

 private:
  CodePage page() const { return document_.text_page.value_or(kUtf8); }
  uint32_t size_of(std::string_view ascii) const {
    return static_cast<uint32_t>(ascii.size() * (is_utf16(page()) ? 2 : 1));
  }
  std::string text_of(ByteRange range) const {
    return decode(ByteView(document_.bytes).subspan(range.offset, range.size), page());
  }

  std::string blanks_before(uint32_t offset) const {
    constexpr uint32_t kLookedAt = 256;
    const std::string before = text_of({offset - std::min(offset, kLookedAt), std::min(offset, kLookedAt)});
    return before.substr(before.find_last_not_of(kBlanks) + 1);
  }

  Result<Patch> replacing(ByteRange range, std::string_view text) const {
    return Patch{{range.offset, range.size, TRY(encode_in_code_page(text, page()))}};
  }

  // The end of the name or of the last attribute.
  uint32_t end_of_attributes(const Node& element) const {
    uint32_t end = element.data.offset + size_of("<") +
                   static_cast<uint32_t>(encode_in_code_page(element.name, page()).value_or(Bytes()).size());
    for (uint32_t index = 0; index < element.size; ++index) {
      if (const Node child = tree_.child(element, index); is_attribute(child))
        end = child.data.offset + child.data.size;
    }
    return end;
  }

  Result<Patch> filling(const Node& element, std::string_view content) const {
    const uint32_t start = end_of_attributes(element);
    return replacing({start, element.data.offset + element.data.size - start},
                     cat(">", content, "</", element.name, ">"));
  }

  // It is indented as its neighbour is.
  Result<Patch> inserting(const Node& parent, uint32_t index, const Branch& branch) const {
    if (parent.type != kXmlElement || branch.name.empty())
      return fail(ErrorKind::kInvalid, "an element or an attribute is added inside an element, and needs a name");
    if (branch.name.starts_with('@')) return replacing({end_of_attributes(parent), 0}, " " + markup_of(branch));
    if (can_edit(parent)) return filling(parent, escape_xml(to_text(tree_.value(parent))) + markup_of(branch));
    if (const Node next = index < parent.size ? tree_.child(parent, index) : Node(); next.type == kXmlElement)
      return replacing({next.data.offset, 0}, markup_of(branch) + blanks_before(next.data.offset));
    const std::string whole = text_of(parent.data);
    const auto end_tag =
        static_cast<uint32_t>(TRY(encode_in_code_page(whole.substr(whole.rfind("</")), page())).size());
    const uint32_t end = parent.data.offset + parent.data.size - end_tag;
    const std::string indent = blanks_before(tree_.child(parent, parent.size - 1).data.offset);
    return replacing({end - size_of(blanks_before(end)), 0}, indent + markup_of(branch));
  }

  const Document& document_;
  const Tree& tree_;
};

}  // namespace

std::string escape_xml(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (std::string_view("&<>\"").contains(c)) {
      append(escaped, c == '&' ? "&amp;" : "", c == '<' ? "&lt;" : "", c == '>' ? "&gt;" : "",
             c == '"' ? "&quot;" : "");
    } else if (c == '\t' || c == '\r' || c == '\n') {
      append(escaped, "&#", static_cast<int>(c), ";");
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::shared_ptr<const Editor> xml_editor(const Document& document) { return std::make_shared<XmlEditor>(document); }

}  // namespace erfscope
