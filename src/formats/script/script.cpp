#include "formats/script/script.h"

namespace erfscope {

// Not read yet.
const Format kScriptFormat = {[](const Document&) { return false; }, nullptr};

}  // namespace erfscope
