#include "formats/table/table.h"

#include "formats/gff/gff.h"
#include "formats/table/classic_2da.h"
#include "formats/table/gda.h"

namespace erfscope {

const Format kTableFormat = {
    [](const Document& document) { return is_gff4(document, "G2DA") || is_classic_2da(document); },
    [](Document& document) { return document.tree ? read_gda(document) : read_classic_2da(document); }};

}  // namespace erfscope
