// Builds archives. It shares nothing with the product's writers, and encrypts with OpenSSL's own Blowfish.
#pragma once

#include "builders/named_file.h"

namespace erfscope::archive {

struct Protection {
  uint32_t compression = 0;  // the schemes' numbers in the flags
  uint32_t encryption = 0;
  std::string password;  // for scheme 3, the key's bytes
};

// The stems get type ids: .txt 10, .uti 2025, .erf 9997, anything else 60000.
Bytes erf_v1(std::string_view tag_and_version, const Files& files);
Bytes rim(const Files& files);
Bytes erf_v20(const Files& files);
Bytes erf_v21(const Files& files);
Bytes erf_v22(const Files& files, const Protection& protection = {});
// A name that begins with `#` is stored as its hash alone.
Bytes erf_v30(const Files& files, const Protection& protection = {});

enum class Zip : uint8_t { kStored, kDeflated, kZip64 };
Bytes zip(const Files& files, Zip kind = Zip::kDeflated);

Bytes openssl_blowfish(ByteView key, ByteView blocks, bool encrypt);

}  // namespace erfscope::archive
