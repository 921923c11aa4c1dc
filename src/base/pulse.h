// Long work shows signs of life. A host that cannot interrupt the engine can end it at one of those.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

namespace erfscope {

inline constexpr size_t kBytesBetweenPulses = 1U << 20;
// What a field, a cell or an allocation counts as.
inline constexpr size_t kBytesOfAStep = 128;

// Counts work that takes about as long as parsing so many bytes. In the module every allocation counts already, so only
// a long loop that allocates nothing has to call it.
void pulse(size_t bytes = kBytesOfAStep);

// The next megabyte or less of a long run of bytes, with a pulse for it.
template <typename View>
View take_piece(View& rest) {
  const size_t size = std::min(rest.size(), kBytesBetweenPulses);
  pulse(size);
  return {std::exchange(rest, {rest.data() + size, rest.size() - size}).data(), size};
}

void listen_to_pulses(void (*listener)());

}  // namespace erfscope
