// GDA V0.1 and V0.2: a view of a GFF4 whose root lists columns and rows. The cell of column i is field 10005 + i.
#pragma once

#include "formats/document.h"
#include "shapes/table/grid.h"

namespace erfscope {

namespace gda_labels {
inline constexpr uint32_t kName = 10000, kHash = 10001, kColumns = 10002, kRows = 10003, kFirstCell = 10005,
                          kKind = 10999;
}  // namespace gda_labels

Status read_gda(Document& document);
// In the version, and with the types of cells, that it had.
Result<Bytes> rewrite_gda(const Document& original, const Grid& grid);

}  // namespace erfscope
