// GFF4 files that are made of other resources: a face (MOR, MOP), a level (ARL) and its rooms (RML).
#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kPartsFormat;

}  // namespace erfscope
