#include "formats/talk/talk.h"

namespace erfscope {

// Not read yet.
const Format kTalkFormat = {[](const Document&) { return false; }, nullptr};

}  // namespace erfscope
