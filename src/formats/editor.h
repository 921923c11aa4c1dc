// Changing one value of a file, and nothing else in it.
#pragma once

#include "base/patch.h"
#include "formats/document.h"

namespace erfscope {

class Editor {
 public:
  virtual ~Editor() = default;
  virtual bool can_edit(const Node& node) const = 0;
  // What sets the trail's last node to `text`.
  virtual Result<Patch> edit(Trail trail, std::string_view text) const = 0;
  // Whether such a patch is known to leave all other fields alone. If not, that has to be checked.
  virtual bool is_regular() const = 0;
};

inline Failure shared_bytes() {
  return fail(ErrorKind::kUnsupported, "other fields of this file use the same bytes, and would change with it");
}

}  // namespace erfscope
