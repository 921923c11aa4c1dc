// Changes to trees, texts and textures, and taking one of them back.
#include "api/common.h"
#include "edit/reverting.h"
#include "formats/registry.h"
#include "formats/text_writer.h"
#include "formats/texture/texture_writer.h"
#include "game/making/new_files.h"
#include "shapes/tree/tree_path.h"
#include "text/res_name.h"

namespace erfscope::api {

// One operation of a JSON Patch.
struct FieldOrder {
  ResourceId address;
  Verb op = Verb::kReplace;
  std::string path;
  std::optional<std::string> from;
  std::optional<std::string> json;  // its value. Without it, an empty one
};

Status edit_field(Session& session, const FieldOrder& order) {
  Branch value = order.json ? TRY(branch_from_json(TRY(parse_json(*order.json)))) : Branch();
  return session.changes.apply({{.kind = OperationKind::kChangeField,
                                 .target = order.address,
                                 .change = {order.op, order.path, order.from.value_or(""), std::move(value)}}});
}
REPLAYED_QUERY(edit_field);

struct TypedValue {
  Spread<PathInTarget> field;
  std::string text;
};

// Why the field would refuse it.
Result<std::optional<std::string>> check_value(Session& session, const TypedValue& typed) {
  const DocumentPtr document = TRY(session.documents.open(typed.field.address));
  TRY(check_editable(*document));
  const std::vector<Node> trail = TRY(resolve_path(*document->tree, typed.field.path));
  if (!document->editor->can_edit(trail.back())) return std::nullopt;
  const Result<Patch> patch = document->editor->edit(trail, typed.text);
  return patch ? std::nullopt : std::optional(patch.error().message());
}
QUERY(check_value);

// The files that a patch of an archive names.
Result<std::vector<std::string>> patch_files(Session& session, const Target& patch) {
  std::vector<std::string> files;
  for (const PatchOperation& operation : TRY(read_patch(TRY(text_of(session, patch.address))))) {
    if (!operation.file.empty()) files.push_back(operation.file);
  }
  return files;
}
QUERY(patch_files);

struct Patching {
  ResourceId address;
  ResourceId patch;
  std::vector<ResourceId> files;  // in the order of `patch_files`
};

Status apply_json_patch(Session& session, const Patching& patching) {
  const bool is_archive = session.workspace.is_archive(patching.address);
  auto file = patching.files.begin();
  std::vector<Edit> edits;
  for (PatchOperation& operation : TRY(read_patch(TRY(text_of(session, patching.patch))))) {
    const bool takes_file =
        is_archive && (operation.change.verb == Verb::kAdd || operation.change.verb == Verb::kReplace);
    if (takes_file == operation.file.empty() || (takes_file && file == patching.files.end())) {
      return fail(ErrorKind::kInvalid, operation.label,
                  is_archive ? R"(: an entry's value is {"file": "path"}. To change a field, name the entry too)"
                             : ": only an archive's entry takes a file");
    }
    edits.push_back({.kind = is_archive ? OperationKind::kChangeEntry : OperationKind::kChangeField,
                     .target = patching.address,
                     .content = takes_file ? std::optional(*file++) : std::nullopt,
                     .change = std::move(operation.change),
                     .label = operation.label});
  }
  return session.changes.apply(edits);
}
REPLAYED_QUERY(apply_json_patch);

Status set_text(Session& session, const TextInTarget& wanted) {
  return session.changes.rewrite(wanted.address,
                                 TRY(rewrite_text(*TRY(session.documents.open(wanted.address)), wanted.text)));
}
REPLAYED_QUERY(set_text);

// What would be wrong with the file if it had this text.
Result<std::vector<Remark>> check_text(Session& session, const TextInTarget& wanted) {
  const DocumentPtr document = TRY(session.documents.open(wanted.address));
  return remarks_of(read_document(options_of(*document), TRY(rewrite_text(*document, wanted.text)))->diagnostics);
}
QUERY(check_text);

// It answers with what is lost.
Result<std::vector<std::string>> replace_texture(Session& session, const TargetAndSource& both) {
  const Surface picture =
      TRY(within(picture_of(*TRY(session.documents.open(both.source))), session.workspace.name(both.source)));
  WrittenTexture texture = TRY(write_texture_like(*TRY(session.documents.open(both.address)), picture));
  TRY(session.changes.rewrite(both.address, std::move(texture.bytes)));
  return std::move(texture.notes);
}
REPLAYED_QUERY(replace_texture);

struct PendingChange {
  Change::Kind kind = Change::Kind::kChanged;
  std::string label;
  std::string before;
  std::string text;
  Spread<Located> place;
};

struct PendingList {
  size_t count = 0;
  std::vector<PendingChange> changes;  // the first few
};

static Result<const Draft*> draft_of(Session& session, ResourceId resource) {
  const Content* content = session.workspace.content(resource);
  if (content == nullptr || content->draft() == nullptr) return fail(ErrorKind::kNotFound, "it has no changes");
  return content->draft();
}

Result<PendingList> list_changes(Session& session, const Target& target) {
  const Changes changes = TRY(changes_of(*TRY(draft_of(session, target.address))));
  PendingList list{changes.size()};
  for (const Change& one : changes | std::views::take(limits::kChangedEntriesListed)) {
    const Spot spot = one.kind == Change::Kind::kRemoved ? Spot{one.counterpart.field, one.counterpart.line} : one.spot;
    list.changes.push_back({one.kind,
                            one.label,
                            to_preview(one.before),
                            to_preview(one.after),
                            {located(session.workspace, target.address, spot)}});
  }
  return list;
}
QUERY(list_changes);

struct ChangeOfTarget {
  ResourceId address;
  std::optional<uint32_t> ordinal;  // in `list_changes`. Without it, all of them
};

// It is a step of its own, which can be undone.
Status revert_change(Session& session, const ChangeOfTarget& wanted) {
  const Draft& draft = *TRY(draft_of(session, wanted.address));
  return session.changes.rewrite(
      wanted.address, wanted.ordinal ? TRY(without_change(draft, *wanted.ordinal)) : draft.original()->bytes);
}
REPLAYED_QUERY(revert_change);

Result<std::string> destination(Session& /*session*/, const FileName& file) { return where_it_goes(file.name); }
QUERY(destination);

}  // namespace erfscope::api
