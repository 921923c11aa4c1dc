#include "formats/animation/animation.h"

namespace erfscope {

// Not read yet.
const Format kAnimationFormat = {[](const Document&) { return false; }, nullptr};

}  // namespace erfscope
