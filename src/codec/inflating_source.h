// A deflate stream as a ByteSource, so that an archive inside an archive opens in place.
#pragma once

#include "base/byte_source.h"
#include "codec/deflate.h"

namespace erfscope {

// Up to this size a stream is inflated in one go.
inline constexpr uint64_t kInflatedAtOnce = 32U << 20;

// Fails for a size that no stream of this length can reach, so that nothing is allocated for it.
Status check_inflated_size(uint64_t stream_size, uint64_t size);

// Inflates through zlib as far as it is read, and keeps checkpoints to seek back to.
SourcePtr inflating_source(SourcePtr stream, Framing framing, uint64_t size);

}  // namespace erfscope
