#include "formats/save/save.h"

namespace erfscope {

// Not read yet.
const Format kSaveFormat = {[](const Document&) { return false; }, nullptr};

}  // namespace erfscope
