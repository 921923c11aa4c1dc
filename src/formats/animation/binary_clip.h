#pragma once

#include "formats/document.h"
#include "shapes/scene/curves.h"
#include "shapes/scene/space.h"

namespace erfscope {

// Without keys it is cheap.
CurveSet read_binary_clip(const Document& document, bool with_keys);

// A rotation keeps three components, and which one it left out.
Quat unpack_rotation_32(uint32_t bits);
Quat unpack_rotation_48(uint16_t first, uint16_t second, uint16_t third);
Quat unpack_rotation_64(uint64_t bits);

}  // namespace erfscope
