// Changes XML where it stands, so that its layout, comments, encoding and line ends stay.
#pragma once

#include "formats/editor.h"

namespace erfscope {

std::shared_ptr<const Editor> xml_editor(const Document& document);

// For an attribute's value or an element's text.
std::string escape_xml(std::string_view text);

}  // namespace erfscope
