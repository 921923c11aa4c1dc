#include "formats/nif/nif.h"

namespace erfscope {

// Not read yet.
const Format kNifFormat = {[](const Document&) { return false; }, nullptr};

}  // namespace erfscope
