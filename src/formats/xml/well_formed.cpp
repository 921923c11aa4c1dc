#include "formats/xml/well_formed.h"

#include <expat.h>

#include <memory>

#include "base/pulse.h"
#include "base/strings.h"

namespace erfscope {
namespace {

bool follows_ampersand(std::string_view text, size_t position) {
  const size_t mark = text.find_last_of("&;<> \t\r\n\"'", position == 0 ? 0 : position - 1);
  return text.substr(position).starts_with('&') || (mark != std::string_view::npos && text[mark] == '&');
}

std::string cause_of(XML_Error error, std::string_view text, size_t position) {
  if (error == XML_ERROR_INVALID_TOKEN && follows_ampersand(text, position)) return "a bare & has to be written &amp;";
  switch (error) {
    case XML_ERROR_NO_ELEMENTS: return text.contains('<') ? "it ends before its root element does" : "it is empty";
    case XML_ERROR_INVALID_TOKEN: return "a character that is not allowed there";
    case XML_ERROR_TAG_MISMATCH: return "a closing tag is missing or does not match";
    case XML_ERROR_DUPLICATE_ATTRIBUTE: return "an attribute is repeated";
    case XML_ERROR_JUNK_AFTER_DOC_ELEMENT: return "a second root, or something else, follows the root element";
    case XML_ERROR_UNDEFINED_ENTITY: return "XML has no such &name;. An & itself is written &amp;";
    default: return XML_ErrorString(error);
  }
}

}  // namespace

std::optional<XmlFault> find_xml_fault(std::string_view text) {
  constexpr size_t kStep = 1U << 20;
  // Editors leave blank lines above the declaration.
  const size_t start = std::min(text.find_first_not_of(" \t\r\n"), text.size());
  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate("UTF-8"), XML_ParserFree);
  for (size_t at = start;; at += kStep) {
    const std::string_view piece = text.substr(at, kStep);
    const bool is_last = at + piece.size() == text.size();
    if (XML_Parse(parser.get(), piece.data(), static_cast<int>(piece.size()), is_last ? 1 : 0) != XML_STATUS_OK) break;
    if (is_last) return {};
    pulse(kStep);
  }
  const auto offset = static_cast<size_t>(std::max<XML_Index>(XML_GetCurrentByteIndex(parser.get()), 0));
  const size_t position = std::min(start + offset, text.size());
  return XmlFault{position, cause_of(XML_GetErrorCode(parser.get()), text, position)};
}

}  // namespace erfscope
