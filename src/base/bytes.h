#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace erfscope {

using Bytes = std::vector<uint8_t>;
using ByteView = std::span<const uint8_t>;
using ByteSpan = std::span<uint8_t>;

enum class Endian : uint8_t { kLittle, kBig };

inline std::string_view as_text(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
inline ByteView as_bytes(std::string_view text) { return {reinterpret_cast<const uint8_t*>(text.data()), text.size()}; }
inline Bytes to_bytes(ByteView bytes) { return {bytes.begin(), bytes.end()}; }
inline Bytes to_bytes(std::string_view text) { return to_bytes(as_bytes(text)); }

inline bool has_magic(ByteView bytes, std::string_view magic, size_t offset = 0) {
  // Not memcmp: a search asks this of every entry, and the first byte mostly settles it.
  if (offset > bytes.size() || magic.size() > bytes.size() - offset) return false;
  for (const char expected : magic) {
    if (bytes[offset++] != static_cast<uint8_t>(expected)) return false;
  }
  return true;
}

// Whether a range lies within `total` bytes. It cannot overflow.
constexpr bool fits(uint64_t offset, uint64_t size, uint64_t total) {
  return offset <= total && size <= total - offset;
}

}  // namespace erfscope
