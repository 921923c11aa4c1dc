#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kNifFormat;

}  // namespace erfscope
