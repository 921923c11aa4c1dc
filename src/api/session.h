// The top layer: what the page and the command line can ask, with answers in JSON. It knows no browser.
//
// A call names a resource by its address and keeps nothing that it cannot make again, so any worker with the same
// files open can answer it. The types of the answers are in wasm/api.
#pragma once

#include <list>

#include "archive/output.h"
#include "game/game_files.h"
#include "text/json.h"

namespace erfscope {

using Reply = Result<std::string>;

// An answer with bytes beside its JSON. `view` is for bytes that stay valid until the next call.
struct Payload {
  std::string json = "null";
  Bytes bytes;
  ByteView view;
};

struct Opened {
  ResourceId resource;
  DocumentPtr document;
};

class Session : public GameFiles {
 public:
  Result<Opened> open(std::string_view address);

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
    if (view_states_.size() > kMostViews) view_states_.pop_back();
    return kept;
  }

 private:
  static constexpr size_t kMostViews = 8;
  struct Slot {
    const void* type;
    ResourceId resource;
    std::shared_ptr<void> value;
  };
  static std::shared_ptr<void>& find_slot(std::list<Slot>& slots, const void* type, ResourceId resource);

  template <typename T>
  static T& slot(std::list<Slot>& slots, ResourceId resource) {
    std::shared_ptr<void>& value = find_slot(slots, &typeid(T), resource);
    if (!value) value = std::make_shared<T>();
    return *static_cast<T*>(value.get());
  }

  std::list<Slot> states_;
  std::list<Slot> view_states_;
};

void write_json(Json& json, const Error& error);

// Adds what a value's role tells: "talk" (its text in the talk tables), "link" (the address of what it names), "color".
void write_meaning(Json& json, Session& session, ResourceId holder, Role role, const Value& value);

// Adds "address", "name" and "location".
void write_resource(Json& json, const Workspace& workspace, ResourceId resource);

}  // namespace erfscope
