// A catalog as bytes, so that an archive's table is read once: other workers and later visits get this instead.
// It holds names, sizes and places, and no content. Only the build that wrote it may read it.
#pragma once

#include "archive/catalog.h"

namespace erfscope {

// Empty for the catalog of an archive with faults, which is read anew each time.
Bytes encode_catalog(const Catalog& catalog);
Result<Catalog> decode_catalog(ByteView bytes);

}  // namespace erfscope
