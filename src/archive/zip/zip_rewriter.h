// Writes a changed copy of a ZIP. What is untouched is copied as it is stored, even if it cannot be read, and folders,
// dates, attributes and comments stay.
#pragma once

#include "archive/packer.h"

namespace erfscope {

Result<std::unique_ptr<Packer>> zip_packer(const PackRequest& request);

}  // namespace erfscope
