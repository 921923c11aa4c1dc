#include "archive/erf/cipher.h"

#include <algorithm>
#include <numeric>

#include "base/writer.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

// A password copied from a web page may bring no-break spaces with it.
std::string_view trim_pasted(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  for (text = trim(text); text.starts_with(kNoBreakSpace);) text = trim(text.substr(2));
  while (text.ends_with(kNoBreakSpace)) text = trim(text.substr(0, text.size() - 2));
  return text;
}

Bytes key_from_hex(std::string_view text) {
  if (starts_with_ignoring_case(text, "0x")) text.remove_prefix(2);
  std::string digits(text);
  std::erase_if(digits, [](char c) { return is_space(c) || c == '-' || c == ':'; });
  Bytes key;
  for (size_t at = 0; at < digits.size() && digits.size() % 2 == 0; at += 2) {
    const std::optional<uint64_t> byte = parse_unsigned("0x" + digits.substr(at, 2));
    if (!byte) return {};
    key.push_back(static_cast<uint8_t>(*byte));
  }
  return key;
}

class CipherSource final : public ByteSource {
 public:
  using Direction = void (Cipher::*)(ByteView, ByteSpan, uint64_t) const;
  CipherSource(SourcePtr stored, Cipher cipher, Direction direction)
      : stored_(std::move(stored)), cipher_(std::move(cipher)), direction_(direction) {}
  uint64_t size() const override { return stored_->size(); }

 private:
  Status read_checked(uint64_t offset, ByteSpan out) const override {
    const uint32_t block = cipher_.block_size();
    const uint64_t lead = offset % block;
    if (lead == 0 && out.size() % block == 0) {
      TRY(stored_->read_into(offset, out));
      (cipher_.*direction_)(out, out, offset);
      return {};
    }
    Bytes blocks = TRY(stored_->read(offset - lead, (lead + out.size() + block - 1) / block * block));
    (cipher_.*direction_)(blocks, blocks, offset - lead);
    std::ranges::copy(ByteView(blocks).subspan(lead, out.size()), out.begin());
    return {};
  }

  SourcePtr stored_;
  Cipher cipher_;
  Direction direction_;
};

}  // namespace

Result<Cipher> Cipher::from_decimal(Encryption scheme, std::string_view password) {
  password = trim_pasted(password);
  const std::optional<uint64_t> number =
      std::ranges::all_of(password, is_digit) ? parse_unsigned(password) : std::nullopt;
  if (!number) {
    return fail(ErrorKind::kInvalid, "the password of this kind of archive is a decimal number up to ", UINT64_MAX);
  }
  Cipher cipher;
  cipher.digest_ = md5(as_bytes(password));
  store(cipher.xor_key_, 0, *number);
  if (scheme == Encryption::kBlowfish)
    cipher.blowfish_ = std::make_shared<Blowfish>(ByteView(cipher.xor_key_).first(8));
  return cipher;
}

std::optional<Cipher> Cipher::from_key_bytes(ByteView key) {
  if (key.size() < Blowfish::kShortestKey || key.size() > Blowfish::kLongestKey) return {};
  Cipher cipher;
  cipher.blowfish_ = std::make_shared<Blowfish>(key);
  std::array<uint8_t, 256> every_byte{};
  std::iota(every_byte.begin(), every_byte.end(), 0);
  cipher.encrypt(every_byte, every_byte);
  cipher.digest_ = md5(every_byte);
  return cipher;
}

Result<Cipher> Cipher::unlock(Encryption scheme, std::string_view password, const Md5& digest) {
  if (scheme == Encryption::kBlowfishDa2) {
    const std::string_view trimmed = trim_pasted(password);
    for (const Bytes& key : {key_from_hex(trimmed), to_bytes(password), to_bytes(trimmed)}) {
      if (const auto cipher = from_key_bytes(key); cipher && cipher->digest() == digest) return *cipher;
    }
    return fail(ErrorKind::kWrongPassword, "wrong password");
  }
  const Result<Cipher> cipher = from_decimal(scheme, password);
  if (!cipher) return fail(ErrorKind::kWrongPassword, "wrong password: ", cipher.error().message());
  if (cipher->digest() != digest) return fail(ErrorKind::kWrongPassword, "wrong password");
  return cipher;
}

void Cipher::decrypt(ByteView in, ByteSpan out, uint64_t position) const {
  if (blowfish_) return blowfish_->decrypt(in, out);
  for (size_t i = 0, k = position % xor_key_.size(); i < in.size(); ++i, k = k + 1 == xor_key_.size() ? 0 : k + 1) {
    out[i] = in[i] ^ xor_key_[k];
  }
}

void Cipher::encrypt(ByteView in, ByteSpan out, uint64_t position) const {
  blowfish_ ? blowfish_->encrypt(in, out) : decrypt(in, out, position);
}

SourcePtr decrypting_source(SourcePtr stored, Cipher cipher) {
  return std::make_shared<CipherSource>(std::move(stored), std::move(cipher), &Cipher::decrypt);
}

SourcePtr encrypting_source(const SourcePtr& plain, Cipher cipher) {
  const SourcePtr padding = memory_source(Bytes((0 - plain->size()) % cipher.block_size()));
  return std::make_shared<CipherSource>(joined_source({plain, padding}), std::move(cipher), &Cipher::encrypt);
}

}  // namespace erfscope
