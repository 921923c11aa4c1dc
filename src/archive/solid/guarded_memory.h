// libarchive and liblzma allocate whatever a header asks for, so they are compiled to go through these instead.
#pragma once

#include "base/result.h"

extern "C" {
void* erfscope_guarded_malloc(size_t size);
void* erfscope_guarded_calloc(size_t count, size_t size);
void* erfscope_guarded_realloc(void* memory, size_t size);
}

namespace erfscope {

// The limit by which one of them has given no memory since this was last asked.
Status take_refused_allocation();

}  // namespace erfscope
