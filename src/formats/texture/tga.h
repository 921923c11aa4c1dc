// Truevision TGA: palette, true-colour and grey pictures, plain or run-length encoded, from any corner.
#pragma once

#include "formats/document.h"

namespace erfscope {

Status read_tga(Document& document);

}  // namespace erfscope
