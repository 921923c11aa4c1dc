#include "formats/table/table.h"

namespace erfscope {

// Not read yet.
const Format kTableFormat = {[](const Document&) { return false; }, nullptr};

}  // namespace erfscope
