// For the writers that put XML together with pugixml.
#pragma once

#include <pugixml.hpp>

#include "base/bytes.h"

namespace erfscope {

// Without letter case. It is added if there is none.
pugi::xml_node needed_element(pugi::xml_node parent, const char* name);
pugi::xml_attribute attribute_called(pugi::xml_node element, std::string_view name);

// In UTF-8, with its declaration.
Bytes xml_bytes(const pugi::xml_document& xml);

}  // namespace erfscope
