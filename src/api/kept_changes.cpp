// Unsaved changes, as a host stores them and brings them back. Their form is a stored format: see docs/hosting.md.
#include "api/common.h"
#include "edit/snapshot.h"

namespace erfscope::api {

struct KeptStep {
  OperationKind op = OperationKind::kRewrite;
  std::vector<uint32_t> path;  // entry numbers, from the file down
  std::string name;
  std::optional<uint32_t> size;  // of its content, which follows that of the step before
};

struct KeptChanges {
  std::vector<KeptStep> steps;
  Binary bytes;
};

Result<KeptChanges> kept_changes(Session& session, const Target& file) {
  KeptChanges kept;
  Bytes& bytes = kept.bytes.owned;
  const Workspace& workspace = session.workspace;
  for (Operation& operation : TRY(operations_leading_to(*workspace.content(workspace.file_of(file.address))))) {
    KeptStep& step = kept.steps.emplace_back(operation.kind, std::move(operation.path), std::move(operation.text));
    if (!operation.content) continue;
    if (bytes.size() + operation.content->size() > limits::kKeptChangeBytes)
      return fail(ErrorKind::kLimit, "they are over the limit of ", limits::kKeptChangeBytes >> 20, " MiB");
    step.size = static_cast<uint32_t>(operation.content->size());
    bytes.resize(bytes.size() + *step.size);
    TRY(operation.content->read_into(0, ByteSpan(bytes).last(*step.size)));
  }
  return kept;
}
QUERY(kept_changes);

struct Restoring {
  ResourceId address;
  std::vector<KeptStep> steps;
  ResourceId content;  // a hidden file with their bytes
};

Status restore_changes(Session& session, const Restoring& kept) {
  Workspace& workspace = session.workspace;
  if (!kept.address.is_file() || workspace.content(kept.address)->is_changed())
    return fail(ErrorKind::kInvalid, workspace.path(kept.address), " has other changes now. Undo those first");
  const SourcePtr all = TRY(workspace.stream(kept.content));
  std::vector<Edit> edits;
  uint64_t offset = 0;
  for (const KeptStep& step : kept.steps) {
    Edit& edit = edits.emplace_back(step.op, TRY(workspace.follow(kept.address, step.path)), "", step.name);
    if (step.size) edit.bytes = TRY(slice_source(all, std::exchange(offset, offset + *step.size), *step.size));
  }
  return session.changes.apply(edits);
}
REPLAYED_QUERY(restore_changes);

}  // namespace erfscope::api
