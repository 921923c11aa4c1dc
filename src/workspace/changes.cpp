#include "workspace/changes.h"

namespace erfscope {

Result<Operation> PendingChanges::operation_of(const Edit& edit) const {
  Operation operation{edit.kind, workspace_.entry_path(edit.target), edit.field, edit.text, edit.bytes, edit.change,
                      edit.label};
  const bool is_put = edit.change.verb == Verb::kAdd || edit.change.verb == Verb::kReplace;
  const bool needs_content = edit.kind == OperationKind::kAdd || edit.kind == OperationKind::kReplace ||
                             edit.kind == OperationKind::kRewrite ||
                             (edit.kind == OperationKind::kChangeEntry && is_put);
  if (!needs_content || edit.bytes) return operation;
  if (!edit.content) return fail(ErrorKind::kInvalid, "an entry needs its content");
  const auto snapshot = [&]() -> Result<SourcePtr> {
    TRY(workspace_.verify(*edit.content));
    return workspace_.stream(*edit.content);
  };
  Result<SourcePtr> content = snapshot();
  if (!content) return Failure(content.error().within(describe_place(workspace_, *edit.content)));
  operation.content = *std::move(content);
  return operation;
}

Status PendingChanges::apply(const std::vector<Edit>& edits) {
  if (edits.empty()) return {};
  const ResourceId file = workspace_.file_of(edits[0].target);
  std::vector<Operation> operations;
  for (const Edit& edit : edits) {
    if (workspace_.file_of(edit.target) != file) return fail(ErrorKind::kInvalid, "a step changes one file only");
    operations.push_back(TRY(operation_of(edit)));
  }
  const auto open = [&](const EntryPath& path) -> Result<DocumentPtr> {
    const ResourceId resource = TRY(workspace_.follow(file, path));
    if (workspace_.is_archive(resource))
      return fail(ErrorKind::kUnsupported, "it is an archive, whose entries have the fields. Name one of them");
    return documents_.open(resource);
  };
  files_.insert(file.entry);
  workspace_.note_change(file, TRY(workspace_.change_set(file).apply(operations, open, ++time_)));
  return {};
}

std::vector<ResourceId> PendingChanges::files() const {
  std::vector<ResourceId> open;
  for (const uint32_t id : files_) {
    if (workspace_.has_file(id)) open.push_back({ResourceId::kFiles, id});
  }
  return open;
}

std::optional<ResourceId> PendingChanges::latest(uint64_t (ChangeSet::*time)() const) const {
  std::optional<ResourceId> found;
  uint64_t latest_time = 0;
  for (const ResourceId file : files()) {
    const uint64_t own_time = (workspace_.change_set(file).*time)();
    if (own_time <= latest_time || workspace_.is_hidden(file)) continue;
    latest_time = own_time;
    found = file;
  }
  return found;
}

void PendingChanges::undo(ResourceId file) {
  ChangeSet& changes = workspace_.change_set(file);
  if (changes.last_done() > 0) workspace_.note_change(file, changes.undo(++time_));
}

void PendingChanges::redo(ResourceId file) {
  ChangeSet& changes = workspace_.change_set(file);
  if (changes.last_undone() > 0) workspace_.note_change(file, changes.redo(++time_));
}

void PendingChanges::mark_saved(ResourceId resource) {
  if (const Content* content = workspace_.content(resource))
    workspace_.change_set(workspace_.file_of(resource)).mark_saved(*content);
}

}  // namespace erfscope
