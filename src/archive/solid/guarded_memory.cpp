#include "archive/solid/guarded_memory.h"

#include <cstdlib>

#include "archive/catalog.h"
#include "base/byte_source.h"

namespace erfscope {
namespace {

thread_local Status refused_allocation;

bool grants(Status check) {
  if (check) return true;
  refused_allocation = std::move(check);
  return false;
}

}  // namespace

Status take_refused_allocation() { return std::exchange(refused_allocation, {}); }

extern "C" void* erfscope_guarded_malloc(size_t size) {
  return grants(check_fits_in_memory(size)) ? std::malloc(size) : nullptr;
}

// The only long arrays that they make have an element for each entry.
extern "C" void* erfscope_guarded_calloc(size_t count, size_t size) {
  const bool is_granted = grants(check_entry_count(count)) && grants(check_fits_in_memory(uint64_t{count} * size));
  return is_granted ? std::calloc(count, size) : nullptr;
}

extern "C" void* erfscope_guarded_realloc(void* memory, size_t size) {
  return grants(check_fits_in_memory(size)) ? std::realloc(memory, size) : nullptr;
}

}  // namespace erfscope
