// Conversations as an Dialogue: Origins' .dlg and Dragon Age II's .cnv, which are GFF4 with one list of lines, and the
// Aurora games' .dlg, which is GFF3 with a list for each side.
#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kConversationFormat;

}  // namespace erfscope
