// The header and table of an ERF V2.0 to V3.0.
#pragma once

#include "archive/catalog.h"

namespace erfscope {

// Names that the format cannot hold, or that differ only in letter case.
Status check_names(const Catalog& catalog);

// Sets the catalog's table_offset and record_size.
Bytes write_head(Catalog& catalog);

}  // namespace erfscope
