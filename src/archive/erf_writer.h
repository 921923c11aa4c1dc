// Writes ERF V2.0, V2.2 and V3.0. The data comes first, and the table last, to its place at the start.
#pragma once

#include "archive/erf_plan.h"
#include "archive/output.h"

namespace erfscope {

// Whatever is refused, is refused here, before the first chunk.
Result<std::unique_ptr<Output>> erf_output(const PackRequest& request);

}  // namespace erfscope
