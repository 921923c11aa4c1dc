// The tree of an XML file. It stands on pugixml's compact document, and so takes little more memory than the file.
#pragma once

#include "formats/xml/well_formed.h"
#include "shapes/tree/tree.h"
#include "text/text_file.h"

namespace erfscope {

struct ParsedXml {
  std::shared_ptr<Tree> tree;     // null where there is a fault
  std::optional<XmlFault> fault;  // pugixml's, which lets some pass
  std::string root_name;
  uint32_t elements = 0;
};

// An element's children are its attributes, as "@name", and then its content. A lone text is the element's value.
Result<ParsedXml> parse_xml(std::shared_ptr<const TextFile> file, uint32_t file_size);

}  // namespace erfscope
