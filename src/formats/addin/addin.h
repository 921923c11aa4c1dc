#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kAddInFormat;

}  // namespace erfscope
