// The header and tables of a changed ERF V1.0, V1.1 or RIM. The rest of the header, and the descriptions, are the
// base's.
#pragma once

#include "archive/archive.h"

namespace erfscope {

// Sets the catalog's table_offset and record_size. Names that the format cannot hold are refused.
Result<Bytes> write_aurora_head(Catalog& catalog, const Archive& base);

}  // namespace erfscope
