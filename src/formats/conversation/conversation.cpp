#include "formats/conversation/conversation.h"

namespace erfscope {

// Not read yet.
const Format kConversationFormat = {[](const Document&) { return false; }, nullptr};

}  // namespace erfscope
