// Writes every ERF, and RIM. The data comes first, and the table last, to its place at the start.
#pragma once

#include "archive/packer.h"

namespace erfscope {

Result<std::unique_ptr<Packer>> erf_packer(const PackRequest& request);

}  // namespace erfscope
