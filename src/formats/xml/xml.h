// XML as a tree. An attribute is a child named `@name`; other children are `#text`, `#cdata` and `#comment`.
// An element that holds only text has it as its value.
#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kXmlFormat;

inline constexpr std::string_view kXmlElement = "element";
inline constexpr std::string_view kXmlAttribute = "attribute";

inline bool is_xml(const Document& document) { return document.tree && document.format == "XML"; }

}  // namespace erfscope
