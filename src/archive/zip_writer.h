// Packs the files of another Output into one ZIP, stored, with ZIP64 where sizes need it.
#pragma once

#include <memory>

#include "archive/output.h"

namespace erfscope {

std::unique_ptr<Output> zip_output(std::unique_ptr<Output> files);

}  // namespace erfscope
