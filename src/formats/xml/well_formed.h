// pugixml reads much that is not XML, which is good for looking at a damaged file. Expat says whether it is XML.
#pragma once

#include <optional>
#include <string>

namespace erfscope {

struct XmlFault {
  size_t position = 0;
  std::string cause;
};

// The first one, in UTF-8 text.
std::optional<XmlFault> find_xml_fault(std::string_view text);

}  // namespace erfscope
