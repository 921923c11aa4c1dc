// Gamebryo NIF and KF files of Fallout 3 and New Vegas: version 20.2.0.7, user version 11, BS version up to 34.
// A header with the type and size of every block, the blocks back to back, and a footer that names the roots.
// data/nif-layout.txt describes the blocks. Of other versions only the header and the list of blocks are read.
#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kNifFormat;

}  // namespace erfscope
