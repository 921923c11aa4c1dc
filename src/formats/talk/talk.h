#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kTalkFormat;

}  // namespace erfscope
