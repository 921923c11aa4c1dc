// Mount & Blade resource files, of the original game and of Warband. A file is a run of tagged collections that ends
// with the tag `end`. It has no offsets or sizes, so nothing can be read after a fault. data/brf-layout.txt describes
// the records.
#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kBrfFormat;

}  // namespace erfscope
