// GDA V0.1 and V0.2: a view of a GFF4 whose root lists columns and rows. The cell of column i is field 10005 + i.
#pragma once

#include "formats/document.h"

namespace erfscope {

Status read_gda(Document& document);

}  // namespace erfscope
