#include "formats/xml/xml.h"

#include <pugixml.hpp>

#include "base/limits.h"
#include "formats/xml/well_formed.h"
#include "formats/xml/xml_editor.h"
#include "formats/xml/xml_tree.h"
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

Diagnostic describe_fault(const XmlFault& fault, const TextFile& file) {
  const size_t at = std::min(fault.position, file.text().size());
  return {.message = cat("malformed XML at line ", file.line(at), ", column ", file.column(at), ": ", fault.cause),
          .offset = file.file_offset(at),
          .line = file.line(at)};
}

Status read_xml(Document& document) {
  const auto file = std::make_shared<const TextFile>(read_text_file(document, declared_code_page(document)));
  check_declared_utf8(document, *file);
  document.format = "XML";
  document.facts.add("encoding", file->encoding());
  document.text = Lazy<Text>([file] { return Text{std::string(file->text()), Syntax::kXml}; });
  if (count_of(file->text(), '<') > limits::kXmlTags)
    return fail(ErrorKind::kLimit, "it has more tags than the limit of ", grouped(limits::kXmlTags));

  std::optional<XmlFault> fault = find_xml_fault(file->text());
  if (fault) document.diagnostics.add(describe_fault(*fault, *file));
  const ParsedXml parsed = TRY(parse_xml(file, static_cast<uint32_t>(document.bytes.size())));
  if (parsed.fault && !fault) document.diagnostics.add(describe_fault(*parsed.fault, *file));
  if (parsed.fault) return {};
  document.tree = parsed.tree;
  if (!fault) document.editor = xml_editor(document);
  document.content_type = parsed.root_name;
  document.facts.add_count("elements", parsed.elements);
  return {};
}

}  // namespace

const Format kXmlFormat = {recognises, read_xml};

}  // namespace erfscope
