// Deflate in one go, through libdeflate. See inflating_source.h for what is too large for that.
#pragma once

#include "base/bytes.h"
#include "base/result.h"

namespace erfscope {

enum class Framing : uint8_t { kRaw, kZlib };
enum class Effort : uint8_t { kQuick = 1, kUsual = 6 };

Bytes compress(ByteView bytes, Framing framing, Effort effort = Effort::kUsual);

// The stream must yield exactly out.size() bytes. Padding may follow it.
Status decompress(ByteView stream, Framing framing, ByteSpan out);

Failure broken_stream();
Failure wrong_stream_size(uint64_t declared, bool yields_more);

}  // namespace erfscope
