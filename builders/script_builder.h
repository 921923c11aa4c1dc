// Builds compiled scripts at random, in the patterns of BioWare's compiler: every statement and expression, with
// globals, vectors, structs, arrays and recursion. Each loop and function calls the engine, so a budget of calls ends
// it.
#pragma once

#include "base/bytes.h"

namespace erfscope::story {

Bytes random_script(uint32_t seed, uint32_t functions);

}  // namespace erfscope::story
