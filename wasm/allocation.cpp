// Nearly all long work allocates as it goes, so this is where most pulses come from.
#include <cstdlib>
#include <new>

#include "base/pulse.h"

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's own names are reserved
void* operator new(size_t size) {
  erfscope::pulse(erfscope::kBytesOfAStep + size);
  void* memory = std::malloc(size > 0 ? size : 1);
  if (memory == nullptr) std::abort();
  return memory;
}

void operator delete(void* memory) noexcept {
  erfscope::pulse();
  std::free(memory);
}

void operator delete(void* memory, size_t /*size*/) noexcept { operator delete(memory); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
