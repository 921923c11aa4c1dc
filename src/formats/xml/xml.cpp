#include "formats/xml/xml.h"

#include <pugixml.hpp>

#include "base/limits.h"
#include "formats/xml/well_formed.h"
#include "formats/xml/xml_editor.h"
#include "shapes/tree/built_tree.h"
#include "text/res_name.h"
#include "text/text_file.h"

namespace erfscope {
namespace {

constexpr size_t kProbe = 1024;

ByteView start_of(const Document& document) {
  return ByteView(document.bytes).first(std::min(document.bytes.size(), kProbe));
}

bool recognises(const Document& document) {
  if (document.bytes.empty()) return extension_of(document.name) == "xml";
  if (!document.format.empty() || !looks_like_text(document.bytes)) return false;
  const TextFile start(start_of(document));
  const std::string_view text = trim(start.text());
  const std::string extension = extension_of(document.name);
  if (extension == "xml" || text.starts_with("<?xml")) return true;
  return text.starts_with('<') && extension != "txt" && !extension.starts_with("htm");
}

// Programs often write "utf-16" at the top of an 8-bit file. That, like any name that is not known, declares nothing.
std::optional<CodePage> declared_code_page(const Document& document) {
  const ByteView start = start_of(document);
  pugi::xml_document xml;
  xml.load_buffer(start.data(), start.size(), pugi::parse_declaration, pugi::encoding_utf8);
  const Result<CodePage> page = code_page_named(xml.first_child().attribute("encoding").value());
  return page && xml.first_child().type() == pugi::node_declaration ? std::optional(*page) : std::nullopt;
}

void check_declared_utf8(Document& document, const TextFile& file) {
  if (file.encoding() != "UTF-8" || is_utf8(as_text(document.bytes))) return;
  const uint32_t line = file.line(file.text().find("\uFFFD"));
  document.diagnostics.add({.severity = Severity::kWarning,
                            .message = cat("line ", line, " has bytes that are not UTF-8, which the file says it is. ",
                                           "Choose the encoding that it was saved in"),
                            .line = line});
}

// pugixml parses a copy in place. A pointer into the copy is a position in the untouched text, where the ends of
// the nodes can still be found.
class Converter {
 public:
  Converter(const TextFile& file, const std::string& copy, BuiltTree& tree)
      : file_(file), text_(file.text()), copy_(copy), tree_(tree) {}

  Status convert(const pugi::xml_document& xml);
  uint32_t elements() const { return elements_; }

 private:
  struct Open {
    pugi::xml_node element;
    BuiltTree::Id id;
  };

  size_t position(const char* in_copy) const { return static_cast<size_t>(in_copy - copy_.data()); }
  size_t find(std::string_view mark, size_t from) const { return std::min(text_.find(mark, from), text_.size()); }
  ByteRange range(size_t start, size_t end) const {
    return {file_.file_offset(start), file_.file_offset(end) - file_.file_offset(start)};
  }
  Node node(std::string_view name, std::string_view type, size_t start) const {
    return {.name = name, .type = type, .line = file_.line(start), .data = range(start, end_)};
  }

  BuiltTree::Id open(BuiltTree::Id parent, pugi::xml_node element);
  void close(const Open& open);
  void add_leaf(BuiltTree::Id parent, pugi::xml_node leaf);

  const TextFile& file_;
  std::string_view text_;
  const std::string& copy_;
  BuiltTree& tree_;
  size_t end_ = 0;  // of what was converted last
  uint32_t elements_ = 0;
};

BuiltTree::Id Converter::open(BuiltTree::Id parent, pugi::xml_node element) {
  ++elements_;
  end_ = position(element.name());
  Node described = node(element.name(), kXmlElement, end_);
  described.kind = NodeKind::kStruct;
  const BuiltTree::Id id = tree_.add(parent, described);
  for (const pugi::xml_attribute attribute : element.attributes()) {
    const size_t start = position(attribute.name());
    const size_t quote = text_.find_first_of("\"'", start);
    end_ = find(text_.substr(quote, 1), quote + 1) + 1;
    tree_.add(id, node(cat("@", attribute.name()), kXmlAttribute, start), decode(as_bytes(attribute.value()), kUtf8));
  }
  end_ = find(">", end_) + 1;
  return id;
}

void Converter::close(const Open& open) {
  const bool closed_itself = open.element.first_child().empty() && text_.substr(0, end_).ends_with("/>");
  if (!closed_itself) end_ = find(">", find("</", end_)) + 1;
  tree_.set_data(open.id, range(position(open.element.name()) - 1, end_));
}

void Converter::add_leaf(BuiltTree::Id parent, pugi::xml_node leaf) {
  const size_t start = position(leaf.value());
  const bool is_comment = leaf.type() == pugi::node_comment;
  const bool is_cdata = leaf.type() == pugi::node_cdata;
  const std::string_view text_name = is_cdata ? "#cdata" : "#text";
  const std::string_view text_end = is_cdata ? "]]>" : "<";
  const std::string_view name = is_comment ? "#comment" : text_name;
  end_ = find(is_comment ? "-->" : text_end, start);
  // A character reference can name a surrogate, which is no UTF-8.
  std::string value = decode(as_bytes(leaf.value()), kUtf8);
  if (is_comment || !leaf.previous_sibling().empty() || !leaf.next_sibling().empty()) {
    tree_.add(parent, node(name, name.substr(1), start), std::move(value));
    return;
  }
  tree_.set_value(parent, std::move(value));
  if (is_cdata) tree_.set_note(parent, "CDATA");
}

Status Converter::convert(const pugi::xml_document& xml) {
  std::vector<Open> trail = {{xml, BuiltTree::kRoot}};
  pugi::xml_node next = xml.first_child();
  while (!next.empty() || trail.size() > 1) {
    if (next.empty()) {
      close(trail.back());
      next = trail.back().element.next_sibling();
      trail.pop_back();
    } else if (next.type() != pugi::node_element) {
      add_leaf(trail.back().id, next);
      next = next.next_sibling();
    } else if (trail.size() > limits::kTreeDepth) {
      return fail(ErrorKind::kLimit, "line ", file_.line(position(next.name())),
                  ": elements are nested deeper than the limit of ", grouped(limits::kTreeDepth), " levels");
    } else {
      trail.push_back({next, open(trail.back().id, next)});
      next = next.first_child();
    }
  }
  return {};
}

Diagnostic describe_fault(const XmlFault& fault, const TextFile& file) {
  const size_t at = std::min(fault.position, file.text().size());
  return {.message = cat("malformed XML at line ", file.line(at), ", column ", file.column(at), ": ", fault.cause),
          .offset = file.file_offset(at),
          .line = file.line(at)};
}

Status read_xml(Document& document) {
  const TextFile file = read_text_file(document, declared_code_page(document));
  check_declared_utf8(document, file);
  document.format = "XML";
  document.facts.add("encoding", file.encoding());
  document.text = Text{file.text(), Syntax::kXml};

  std::string copy = file.text();
  pugi::xml_document xml;
  const pugi::xml_parse_result parsed = xml.load_buffer_inplace(
      copy.data(), copy.size(), pugi::parse_default | pugi::parse_comments, pugi::encoding_utf8);
  std::optional<XmlFault> fault = find_xml_fault(file.text());
  if (!parsed && !fault) fault = XmlFault{static_cast<size_t>(parsed.offset), lower(parsed.description())};
  if (fault) document.diagnostics.add(describe_fault(*fault, file));
  if (!parsed) return {};
  const ByteRange whole = {0, static_cast<uint32_t>(document.bytes.size())};
  auto tree =
      std::make_shared<BuiltTree>(Node{.name = "XML", .type = "document", .kind = NodeKind::kStruct, .data = whole});
  Converter converter(file, copy, *tree);
  TRY(converter.convert(xml));
  document.tree = tree;
  if (!fault) document.editor = xml_editor(document);
  document.content_type = xml.document_element().name();
  document.facts.add_count("elements", converter.elements());
  return {};
}

}  // namespace

const Format kXmlFormat = {recognises, read_xml};

}  // namespace erfscope
