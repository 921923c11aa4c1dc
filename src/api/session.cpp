#include "api/session.h"

namespace erfscope {

std::shared_ptr<void>& Session::find_slot(std::list<Slot>& slots, const void* type, ResourceId resource) {
  const auto found =
      std::ranges::find_if(slots, [&](const Slot& slot) { return slot.type == type && slot.resource == resource; });
  if (found == slots.end()) {
    slots.push_front({type, resource});
  } else {
    slots.splice(slots.begin(), slots, found);
  }
  return slots.front().value;
}

}  // namespace erfscope
