// What JSON Patch (RFC 6902) does to a tree, with the paths of fields.
#pragma once

#include "edit/draft.h"

namespace erfscope {

enum class Verb : uint8_t { kAdd, kRemove, kReplace, kCopy, kMove };

struct FieldChange {
  Verb verb = Verb::kReplace;
  std::string path;  // a last step of `-` appends
  std::string from;
  Branch value;
};

// It may take several steps of the draft, and tells of each, also where a later one fails.
Status change_field(Draft& draft, const FieldChange& change, const std::function<void()>& on_step);

// An operation of a patch file. For an archive, its value names a file.
struct PatchOperation {
  FieldChange change;
  std::string file;
  std::string label;  // "operation 2 (add PropertiesList/-)"
};

Result<std::vector<PatchOperation>> read_patch(std::string_view text);

}  // namespace erfscope
