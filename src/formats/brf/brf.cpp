#include "formats/brf/brf.h"

namespace erfscope {

// Not read yet.
const Format kBrfFormat = {[](const Document&) { return false; }, nullptr};

}  // namespace erfscope
