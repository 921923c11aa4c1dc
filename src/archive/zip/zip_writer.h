// Packs the files of another Output into one ZIP, stored, with ZIP64 where sizes need it.
#pragma once

#include <memory>

#include "archive/output.h"
#include "base/writer.h"

namespace erfscope {

std::unique_ptr<Output> zip_output(std::unique_ptr<Output> files);

namespace zip {

// What follows a directory of `count` records and `size` bytes at `offset`.
void write_end(Writer& out, uint64_t count, uint64_t offset, uint64_t size, ByteView comment = {});

}  // namespace zip

}  // namespace erfscope
