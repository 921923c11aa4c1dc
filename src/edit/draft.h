// A resource that is being changed. Each step is a patch of its bytes, and keeps the patch that takes it back.
#pragma once

#include <map>
#include <set>

#include "formats/editor.h"

namespace erfscope {

class Draft {
 public:
  explicit Draft(DocumentPtr original) : original_(original), document_(std::move(original)) {}

  const DocumentPtr& original() const { return original_; }
  // As it reads now. A document itself never changes.
  const DocumentPtr& document() const { return document_; }

  // These are false if nothing has changed. Otherwise it is a step, and what had been undone is forgotten.
  Result<bool> replace(std::string_view path, std::string_view text);
  Result<bool> reshape(Reshaping reshaping);
  bool rewrite(ByteView bytes);
  // There has to be such a step.
  void undo();
  void redo();

  // After a rename, or another choice of encoding.
  void read_as(const ReadOptions& options);

  // False once all is as in the original again.
  bool is_changed() const;
  // Whether the field at a path, or one below it, differs from the original's.
  bool is_edited(std::string_view path) const;
  // Reads the bytes afresh: the edited fields have to hold their values, and all others the original's.
  Status verify() const;

 private:
  enum class Reach : uint8_t {
    kValue,   // at the path
    kBranch,  // anything below the path, so that the paths there no longer mean what they did
    kBytes,
  };

  // It leads to the other side of a step.
  struct Turn {
    Patch patch;
    std::shared_ptr<Survey> survey;
    Reach reach = Reach::kBytes;
    std::string path;
  };

  DocumentPtr patched(Turn& step) const;
  Result<bool> take(Turn step);
  bool commit(Turn step, DocumentPtr after);
  void note(const Turn& step, int count);
  // The outermost reshaped branch at or above a path.
  std::optional<std::string_view> reshaped_around(std::string_view path) const;
  const std::set<std::string, std::less<>>& differences_in(std::string_view branch) const;

  DocumentPtr original_;
  DocumentPtr document_;
  std::vector<Turn> steps_;
  size_t done_ = 0;
  std::set<std::string, std::less<>> edited_;         // outside the reshaped branches
  std::map<std::string, int, std::less<>> reshaped_;  // with the number of steps
  int rewrites_ = 0;
  mutable std::optional<bool> is_changed_;
  mutable std::map<std::string, std::set<std::string, std::less<>>, std::less<>> differences_;
};

}  // namespace erfscope
