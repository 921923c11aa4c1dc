#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kModelFormat;

}  // namespace erfscope
