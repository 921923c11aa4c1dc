// The 2DA tables of the Aurora games. Every cell is text, and the first column holds the rows' labels.
//
// V2.0 is a text file: the version, a line for the default value, the column names, then a line for each row.
// V2.b (KotOR) has the names and labels between tabs, then for each cell a 16-bit offset into a pool of strings.
#pragma once

#include "formats/document.h"
#include "shapes/table/grid.h"

namespace erfscope {

bool is_classic_2da(const Document& document);
Status read_classic_2da(Document& document);
// The columns of a text are lined up anew.
Result<Bytes> rewrite_classic_2da(const Document& original, const Grid& grid);

}  // namespace erfscope
