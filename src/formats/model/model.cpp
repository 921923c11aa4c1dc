#include "formats/model/model.h"

namespace erfscope {

// Not read yet.
const Format kModelFormat = {[](const Document&) { return false; }, nullptr};

}  // namespace erfscope
