// Sixteen bytes at a time, for the few loops that see every byte or name of an install.
#pragma once

#include <cstdint>
#include <cstring>

namespace erfscope {

using Lanes = uint8_t __attribute__((vector_size(16)));
inline constexpr size_t kLanes = sizeof(Lanes);

[[gnu::always_inline]] inline Lanes lanes_at(const void* bytes) {
  Lanes lanes;
  std::memcpy(&lanes, bytes, kLanes);
  return lanes;
}

// A bit for each lane of a comparison, the first lane's lowest.
template <typename Compared>
[[gnu::always_inline]] inline uint32_t bits_of(Compared compared) {
  using Bits = bool __attribute__((ext_vector_type(kLanes)));
  return __builtin_bit_cast(uint16_t, __builtin_convertvector(compared, Bits));
}

}  // namespace erfscope
