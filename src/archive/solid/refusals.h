// What libarchive would take for damage, or would read as noise.
#pragma once

#include "base/byte_source.h"

namespace erfscope {

Status check_whole_and_plain(const ByteSource& source, ByteView start);

}  // namespace erfscope
