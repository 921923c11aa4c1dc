// Talk tables. Dragon Age's are GFF4: V0.2 lists strings, and V0.4 and V0.5 pack them with a Huffman code.
// The Aurora games' V3.0 is a table of 40-byte entries, one for each id, and a block of text.
#pragma once

#include "formats/registry.h"
#include "formats/talk/talk_table.h"

namespace erfscope {

extern const Format kTalkFormat;

}  // namespace erfscope
