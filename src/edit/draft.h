// A resource whose values are being changed. Each step is a patch of its bytes, and keeps the patch that takes it back.
#pragma once

#include <set>

#include "base/patch.h"
#include "formats/document.h"

namespace erfscope {

class Draft {
 public:
  explicit Draft(DocumentPtr original) : original_(original), document_(std::move(original)) {}

  // As it reads now. A document itself never changes.
  const DocumentPtr& document() const { return document_; }

  // False if the field had that value already. Otherwise it is a step, and what had been undone is forgotten.
  Result<bool> replace(std::string_view path, std::string_view text);
  // There has to be such a step.
  void undo() { turn(steps_[--done_]); }
  void redo() { turn(steps_[done_++]); }

  // After a rename, or another choice of encoding.
  void read_as(const ReadOptions& options);

  // False once every value is the original's again.
  bool is_changed() const { return !edited_.empty(); }
  // Whether the field at a path, or one below it, differs from the original's.
  bool is_edited(std::string_view path) const;

  // Reads the bytes afresh: the edited fields have to hold their values, and all others the original's.
  Status verify() const;

 private:
  struct Turn {
    Patch patch;  // to the other side of the step
    std::string path;
    bool is_regular = false;
  };

  DocumentPtr patched(Turn& step) const;
  void note(const std::string& path);
  void turn(Turn& step);

  DocumentPtr original_;
  DocumentPtr document_;
  std::vector<Turn> steps_;
  size_t done_ = 0;
  std::set<std::string, std::less<>> edited_;
};

}  // namespace erfscope
