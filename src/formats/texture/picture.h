// PNG and JPEG, which mods bring as screenshots and modders make textures of. stb_image decodes them.
#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kPictureFormat;

}  // namespace erfscope
