// Talk tables. Dragon Age's are GFF4: V0.2 lists strings, and V0.4 and V0.5 pack them with a Huffman code.
// The Aurora games' V3.0 is a table of 40-byte entries, one for each id, and a block of text.
#pragma once

#include "formats/registry.h"
#include "formats/talk/talk_table.h"

namespace erfscope {

namespace talk_labels {
inline constexpr uint32_t kStrings = 19001, kId = 19002, kText = 19003;
inline constexpr uint32_t kPackedId = 19004, kFirstBit = 19005, kPackedStrings = 19006, kCode = 19007, kBits = 19008;
}  // namespace talk_labels

extern const Format kTalkFormat;

// Whether it is a table whose texts cannot be found in its bytes.
inline bool has_packed_texts(ByteView bytes) {
  return has_magic(bytes, "TLK ", 12) && has_magic(bytes, "GFF V4") && !has_magic(bytes, "V0.2", 16);
}

}  // namespace erfscope
