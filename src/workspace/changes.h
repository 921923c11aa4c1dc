// Changes to what is open. Each file has its own ChangeSet, so closing one leaves the others' undo and redo alone.
#pragma once

#include "workspace/documents.h"

namespace erfscope {

// An Operation, with resources for its path and its content.
struct Edit {
  OperationKind kind = OperationKind::kSet;
  ResourceId target;
  std::string field;
  std::string text;
  std::optional<ResourceId> content;  // it is taken as it is now, with its changes
  SourcePtr bytes;                    // in its place
  FieldChange change;
  std::string label;
};

// Its bytes as they are now, with their changes read back.
Result<SourcePtr> snapshot_of(const Workspace& workspace, ResourceId resource);

class PendingChanges {
 public:
  PendingChanges(Workspace& workspace, Documents& documents) : workspace_(workspace), documents_(documents) {}

  // One step of undo, within one file: all of them, or none.
  Status apply(const std::vector<Edit>& edits);
  Status rewrite(ResourceId resource, Bytes bytes) {
    return apply({{.kind = OperationKind::kRewrite, .target = resource, .bytes = memory_source(std::move(bytes))}});
  }
  // Without a step they do nothing.
  void undo(ResourceId file);
  void redo(ResourceId file);
  // Of the files that are not hidden, that with the step that was last done, or last undone.
  std::optional<ResourceId> to_undo() const { return latest(&ChangeSet::last_done); }
  std::optional<ResourceId> to_redo() const { return latest(&ChangeSet::last_undone); }
  void mark_saved(ResourceId resource);

  // The open files that have ever been changed, hidden ones too.
  std::vector<ResourceId> files() const;

 private:
  Result<Operation> operation_of(const Edit& edit) const;
  Status apply_to_embedded(std::vector<Operation> operations, ResourceId target);
  std::optional<ResourceId> latest(uint64_t (ChangeSet::*time)() const) const;

  Workspace& workspace_;
  Documents& documents_;
  std::set<uint32_t> files_;
  uint64_t time_ = 0;
};

}  // namespace erfscope
