#include "codec/hashes.h"

#include <libdeflate.h>
#include <openssl/md5.h>

#include "base/pulse.h"
#include "base/strings.h"

namespace erfscope {
namespace {

template <typename T>
T fnv(std::string_view text, T hash, T multiplier) {
  for (const char c : text) hash = (hash * multiplier) ^ static_cast<uint8_t>(lower(c));
  return hash;
}

}  // namespace

Md5 md5(ByteView bytes) {
  Md5 digest{};
  MD5(bytes.data(), bytes.size(), digest.data());
  return digest;
}

uint32_t crc32(ByteView bytes, uint32_t so_far) {
  while (!bytes.empty()) {
    const ByteView piece = take_piece(bytes);
    so_far = libdeflate_crc32(so_far, piece.data(), piece.size());
  }
  return so_far;
}

uint32_t fnv32(std::string_view text) { return fnv<uint32_t>(text, 0x811C9DC5, 0x01000193); }
uint64_t fnv64(std::string_view text) { return fnv<uint64_t>(text, 0xCBF29CE484222325, 0x100000001B3); }

}  // namespace erfscope
