// Two small interpreters: of a script's instructions, and of its decompiled tree. Each gives the engine calls that it
// makes, with their arguments. The engine answers from a seed, and a run ends after some hundred calls.
#pragma once

#include "formats/script/decompiler/program.h"

namespace erfscope::script {

std::vector<std::string> run_instructions(const Code& code, Engine engine, uint32_t seed);
std::vector<std::string> run_tree(const Program& program, uint32_t seed);

}  // namespace erfscope::script
