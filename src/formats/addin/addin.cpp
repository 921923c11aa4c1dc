#include "formats/addin/addin.h"

namespace erfscope {

// Not read yet.
const Format kAddInFormat = {[](const Document&) { return false; }, nullptr};

}  // namespace erfscope
