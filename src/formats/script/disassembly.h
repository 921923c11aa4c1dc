// A compiled script as text: a line for each instruction, a label wherever a jump leads, and as bytes whatever follows
// an instruction that cannot be read. Engine functions are numbers, since each game has its own list.
#pragma once

#include "formats/document.h"
#include "formats/script/instructions.h"

namespace erfscope {

Status read_compiled_script(Document& document);

void append_quoted(std::string& out, std::string_view text);
void append_operands(std::string& out, const Instruction& instruction);

}  // namespace erfscope
