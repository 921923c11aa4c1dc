// A change to some bytes, in its own size.
#pragma once

#include "base/bytes.h"

namespace erfscope {

// `bytes` take the place of the `size` bytes at `offset`.
struct Splice {
  size_t offset = 0;
  size_t size = 0;
  Bytes bytes;
};

// Each splice counts in the bytes as the one before has left them.
using Patch = std::vector<Splice>;

inline Splice overwriting(size_t offset, ByteView bytes) { return {offset, bytes.size(), to_bytes(bytes)}; }

// One splice, of what lies between the start and the end that they have in common.
Patch patch_between(ByteView before, ByteView after);

// It gives the patch that takes it back.
Patch apply_patch(Bytes& bytes, const Patch& patch);

}  // namespace erfscope
