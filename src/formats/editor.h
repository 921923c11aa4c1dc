// Changing one part of a file's tree, and nothing else in it.
#pragma once

#include "base/patch.h"
#include "formats/document.h"
#include "shapes/tree/branch.h"

namespace erfscope {

// One child of a struct or a list comes, goes or is replaced.
struct Reshaping {
  enum class Kind : uint8_t { kInsert, kErase, kPut };

  Kind kind = Kind::kPut;
  std::vector<Node> parent;  // the trail to it
  uint32_t index = 0;
  Branch branch;
};

struct Reshaped {
  Patch patch;
  std::shared_ptr<Survey> survey;  // of the patched file, if that need not be looked through again
  bool reaches_further = false;    // than the parent: other structs of its kind have changed with it
};

class Editor {
 public:
  virtual ~Editor() = default;

  virtual bool can_edit(const Node& node) const = 0;
  // What sets the trail's last node to `text`.
  virtual Result<Patch> edit(Trail trail, std::string_view text) const = 0;
  // Whether such a patch is known to leave all other fields alone. If not, that has to be checked.
  virtual bool is_regular() const = 0;

  virtual Result<Reshaped> reshape(Reshaping reshaping) const = 0;
  // A field without a value, for the step of a path that a struct lacks.
  virtual Result<Branch> name_field(const Node& parent, std::string_view step) const = 0;
  // The types that a new field of a struct can have. None if it takes no new field.
  virtual std::vector<std::string> field_types(const Node& parent) const = 0;
};

inline Status check_editable(const Document& document) {
  if (document.editor) return {};
  return fail(ErrorKind::kUnsupported,
              "only the fields of GFF files and of well-formed XML can be edited, and this is ", document.format);
}

inline Failure shared_bytes() {
  return fail(ErrorKind::kUnsupported, "other fields of this file use the same bytes, and would change with it");
}

}  // namespace erfscope
