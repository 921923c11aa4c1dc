#include "workspace/changes.h"

namespace erfscope {

Result<SourcePtr> snapshot_of(const Workspace& workspace, ResourceId resource) {
  Result<SourcePtr> content = workspace.verify(resource).and_then([&] { return workspace.stream(resource); });
  if (!content) return Failure(content.error().within(describe_place(workspace, resource)));
  return content;
}

Result<Operation> PendingChanges::operation_of(const Edit& edit) const {
  Operation operation{edit.kind, workspace_.entry_path(edit.target), edit.field, edit.text, edit.bytes, edit.change,
                      edit.label};
  const bool is_put = edit.change.verb == Verb::kAdd || edit.change.verb == Verb::kReplace;
  const bool needs_content = edit.kind == OperationKind::kAdd || edit.kind == OperationKind::kReplace ||
                             edit.kind == OperationKind::kRewrite ||
                             (edit.kind == OperationKind::kChangeEntry && is_put);
  if (!needs_content || edit.bytes) return operation;
  if (!edit.content) return fail(ErrorKind::kInvalid, "an entry needs its content");
  operation.content = TRY(snapshot_of(workspace_, *edit.content));
  return operation;
}

// The change is one of the field that holds the file.
Status PendingChanges::apply_to_embedded(std::vector<Operation> operations, ResourceId target) {
  SourcePtr bytes = operations.back().kind == OperationKind::kReplace ? operations.back().content : nullptr;
  if (!bytes) {
    for (Operation& operation : operations) operation.path.clear();
    ChangeSet scratch(TRY(workspace_.stream(target)));
    TRY(scratch.apply(operations, [&](const EntryPath& /*path*/) { return documents_.open(target); }, 1));
    TRY(scratch.file()->verify());
    bytes = TRY(scratch.file()->stream());
  }
  const Container& holder = workspace_.container(target.container);
  return apply({{.kind = OperationKind::kChangeField,
                 .target = holder.self,
                 .change = {.path = holder.field, .value = {.text = hex_bytes(TRY(bytes->read_all()))}}}});
}

Status PendingChanges::apply(const std::vector<Edit>& edits) {
  if (edits.empty()) return {};
  const ResourceId file = workspace_.file_of(edits[0].target);
  std::vector<Operation> operations;
  for (const Edit& edit : edits) {
    if (workspace_.file_of(edit.target) != file) return fail(ErrorKind::kInvalid, "a step changes one file only");
    if (edit.target != edits[0].target &&
        (workspace_.is_embedded(edit.target) || workspace_.is_embedded(edits[0].target)))
      return fail(ErrorKind::kInvalid, "an embedded file is changed in a step of its own");
    operations.push_back(TRY(operation_of(edit)));
  }
  if (workspace_.is_embedded(edits[0].target)) return apply_to_embedded(std::move(operations), edits[0].target);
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
