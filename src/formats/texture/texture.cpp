#include "formats/texture/texture.h"

namespace erfscope {

// Not read yet.
const Format kTextureFormat = {[](const Document&) { return false; }, nullptr};

}  // namespace erfscope
