// The three encryption schemes of ERF V2.2 and V3.0. Each entry is encrypted on its own.
#pragma once

#include <optional>
#include <string_view>

#include "base/byte_source.h"
#include "codec/blowfish.h"
#include "codec/hashes.h"

namespace erfscope {

// The numbers are those of the header's flags.
enum class Encryption : uint8_t { kNone, kXor, kBlowfish, kBlowfishDa2 };

class Cipher {
 public:
  // Fails unless the password has the header's digest.
  static Result<Cipher> unlock(Encryption scheme, std::string_view password, const Md5& digest);
  // For the two schemes of Origins, whose passwords are decimal.
  static Result<Cipher> from_decimal(Encryption scheme, std::string_view password);

  const Md5& digest() const { return digest_; }
  uint32_t block_size() const { return blowfish_ ? Blowfish::kBlockSize : 1; }

  // Whole blocks, which lie at `position` in their entry. `in` and `out` may be the same bytes.
  void decrypt(ByteView in, ByteSpan out, uint64_t position = 0) const;
  void encrypt(ByteView in, ByteSpan out, uint64_t position = 0) const;

 private:
  static std::optional<Cipher> from_key_bytes(ByteView key);

  std::shared_ptr<const Blowfish> blowfish_;
  std::array<uint8_t, 9> xor_key_{};
  Md5 digest_{};
};

SourcePtr decrypting_source(SourcePtr stored, Cipher cipher);
// It is padded to whole blocks.
SourcePtr encrypting_source(const SourcePtr& plain, Cipher cipher);

}  // namespace erfscope
