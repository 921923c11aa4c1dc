// What both versions do when a change needs the whole file written again.
#pragma once

#include <map>

#include "formats/editor.h"

namespace erfscope {

// The branch of `root` that a trail leads to, through links.
Branch& branch_along(Branch& root, Trail trail);

void apply_reshaping(Branch& parent, Reshaping reshaping);

// Reads what was written, and holds it against what it was written from.
Status check_written(const Branch& root, ByteView written, const ReadOptions& options);

// Links are written as pointers to their targets, which may come before or after them.
class Anchors {
 public:
  void note_target(const Branch& branch, uint32_t pointer) {
    if (branch.anchor) targets_.try_emplace({*branch.anchor, branch.type}, pointer);
  }

  Result<uint32_t> target_of(const Branch& link) const {
    const auto found = targets_.find({link.anchor.value_or(0), link.type});
    if (found != targets_.end()) return found->second;
    return fail(ErrorKind::kInvalid, "a link to a shared ", link.type, " would lead nowhere");
  }

 private:
  std::map<std::pair<uint32_t, std::string>, uint32_t> targets_;
};

}  // namespace erfscope
