// Builds 7z and RAR archives whose files are stored, in LZMA2's plain chunks and in RAR's method 0.
#pragma once

#include "builders/named_file.h"

namespace erfscope::archive {

// All of its files are one solid block. `method` is the id of its coder.
Bytes seven_zip(const Files& files, ByteView method = std::array<uint8_t, 1>{0x21});

enum class Rar : uint8_t { kPlain, kSplit, kEncrypted };
Bytes rar4(const Files& files, Rar kind = Rar::kPlain);
Bytes rar5(const Files& files, Rar kind = Rar::kPlain);

}  // namespace erfscope::archive
