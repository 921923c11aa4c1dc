// Writes talk tables. A grid has the columns ID and Text, and its ids rise.
#pragma once

#include "formats/document.h"
#include "shapes/table/grid.h"

namespace erfscope {

enum class TalkKind : uint8_t { kListed, kHuffman };

Grid empty_talk_grid();

// V0.2 for Origins, or V0.5 for Dragon Age II.
Result<Bytes> write_talk_table(const Grid& grid, TalkKind kind);
// In the version, and for the platform, that it had.
Result<Bytes> rewrite_talk_table(const Document& original, const Grid& grid);

// By which the game looks for an id's slot.
uint32_t talk_id_hash(uint32_t id);

}  // namespace erfscope
