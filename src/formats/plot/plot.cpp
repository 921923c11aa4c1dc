#include "formats/plot/plot.h"

namespace erfscope {

// Not read yet.
const Format kPlotFormat = {[](const Document&) { return false; }, nullptr};

}  // namespace erfscope
