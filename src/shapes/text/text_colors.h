// Syntax colours for the text shape.
#pragma once

#include <string_view>
#include <vector>

#include "shapes/text/text.h"

namespace erfscope {

enum class TextColor : uint8_t { kPlain, kComment, kKeyword, kType, kString, kNumber, kDirective, kName, kLabel };

// One colour for each byte of the content. It takes any text, however broken.
std::vector<TextColor> color_text(const Text& text);

}  // namespace erfscope
