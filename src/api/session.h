// What the queries work on: the open files, and what the views keep between one query and the next.
//
// A query keeps nothing that it cannot make again, so any worker with the same files open can answer it.
#pragma once

#include <list>

#include "game/game_lookup.h"

namespace erfscope {

class Session : public GameFiles {
 public:
  // A T that is made on first use and lasts as long as the session.
  template <typename T>
  T& state() {
    return slot<T>(states_, {});
  }

  // A T for one resource's view, such as its open rows or its sort order. Only the last few are kept. It has to
  // notice for itself when an edit has replaced the document.
  template <typename T>
  T& view_state(ResourceId resource) {
    T& kept = slot<T>(view_states_, resource);
    if (view_states_.size() > kViewsKept) view_states_.pop_back();
    return kept;
  }

 private:
  static constexpr size_t kViewsKept = 24;
  struct Slot {
    const void* type;
    ResourceId resource;
    std::shared_ptr<void> value;
  };
  static std::shared_ptr<void>& find_slot(std::list<Slot>& slots, const void* type, ResourceId resource);

  template <typename T>
  static T& slot(std::list<Slot>& slots, ResourceId resource) {
    static char type = 0;  // there is one for each T, and only its address counts
    std::shared_ptr<void>& value = find_slot(slots, &type, resource);
    if (!value) value = std::make_shared<T>();
    return *static_cast<T*>(value.get());
  }

  std::list<Slot> states_;
  std::list<Slot> view_states_;
};

}  // namespace erfscope
