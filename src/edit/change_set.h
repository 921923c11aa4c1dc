// All changes to one opened file, on fields and on entries at any depth, with their history.
#pragma once

#include <set>

#include "edit/operation.h"

namespace erfscope {

// A resource with edited fields, or an archive with changed entries.
struct ChangedPlace {
  EntryPath path;
  const Content* content = nullptr;
};

class ChangeSet {
 public:
  explicit ChangeSet(SourcePtr source) : file_(std::make_shared<Content>(std::move(source))) {}

  explicit ChangeSet(ContentPtr file) : file_(std::move(file)) {}

  const ContentPtr& file() const { return file_; }

  // One step of undo: all of the operations, or none. Times only have to rise; they order the steps of several files.
  // These three give the entries that have come, gone or been renamed.
  Result<std::vector<EntryPath>> apply(std::span<const Operation> operations, const OpenDocument& open, uint64_t time);
  std::vector<EntryPath> undo(uint64_t time);
  std::vector<EntryPath> redo(uint64_t time);
  // When the step that is next to be undone was done, or that to be redone was undone. It is 0 if there is none.
  uint64_t last_done() const { return done_.empty() ? 0 : done_.back().time; }
  uint64_t last_undone() const { return undone_.empty() ? 0 : undone_.back().time; }

  std::vector<ChangedPlace> changed_places() const;
  // It has been written, with all that it holds.
  void mark_saved(const Content& content);
  // The steps by which the changed places differ from what was last saved of them.
  size_t unsaved_steps() const;

 private:
  struct Step {
    uint64_t id = 0;
    uint64_t time = 0;
    std::vector<Effect> effects;
  };
  // The ids of the steps that have changed a place itself.
  struct History {
    ContentPtr place;  // keeps its address from being used again
    std::set<uint64_t> now;
    std::set<uint64_t> saved;
  };
  enum class Direction : uint8_t { kBack, kForward };

  std::vector<EntryPath> turn(Step& step, Direction direction);
  std::vector<EntryPath> record(const Step& step, Direction direction);

  ContentPtr file_;
  std::vector<Step> done_;
  std::vector<Step> undone_;
  std::map<const Content*, History> histories_;
};

}  // namespace erfscope
