// A compiled script as text: a line for each instruction, a label wherever a jump leads, and as bytes whatever follows
// an instruction that cannot be read. Engine functions are numbers, since each game has its own list.
#pragma once

#include "formats/document.h"

namespace erfscope {

Status read_compiled_script(Document& document);

}  // namespace erfscope
