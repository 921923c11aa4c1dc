#include "api/common.h"

namespace erfscope::api {

Fault fault_of(const Error& error) { return {error.kind(), error.message(), error.offset()}; }

std::vector<Remark> remarks_of(const Diagnostics& diagnostics) {
  std::vector<Remark> remarks;
  for (const Diagnostic& one : diagnostics.all())
    remarks.push_back({one.severity, one.message, one.offset, one.line, unless_empty(one.path)});
  return remarks;
}

Named named(const Workspace& workspace, ResourceId resource) {
  return {resource, std::string(workspace.name(resource)), workspace.location(resource)};
}

Located located(const Workspace& workspace, ResourceId resource, const Spot& spot) {
  return {{named(workspace, resource)}, unless_empty(spot.field), spot.line, spot.row};
}

Meaning meaning_of(Session& session, ResourceId holder, Role role, const Value& value, std::string_view table) {
  Meaning meaning{.choices = unless_empty(table)};
  if (const std::optional<int64_t> id = table.empty() ? std::nullopt : row_id(value)) {
    const NamedRow row = RowNames(session, holder).find(table, *id);
    meaning.row_place = row.place;
    if (table != kStringsTable) meaning.row_name = unless_empty(row.name);
  }
  if (const std::optional<int64_t> id = to_integer(value); id && role == Role::kTalkId && *id != 0) {
    if (const auto text = session.strings().text(static_cast<uint32_t>(*id), holder)) meaning.talk = to_preview(*text);
  }
  if (const auto* name = std::get_if<std::string>(&value); name != nullptr && role == Role::kResource)
    meaning.link = GameLookup(session, holder).locate_mention(*name);
  if (const auto* color = std::get_if<Floats>(&value); color != nullptr && role == Role::kColor) meaning.color = *color;
  return meaning;
}

std::optional<std::string> unless_empty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional<std::string>(text);
}

bool is_edited(const Workspace& workspace, ResourceId resource, std::string_view field) {
  const Content* content = workspace.content(resource);
  return content != nullptr && content->draft() != nullptr && !field.empty() && content->draft()->is_edited(field);
}

Result<std::string> text_of(Session& session, ResourceId resource) {
  const DocumentPtr document = TRY(session.documents.open(resource));
  if (!document->text) return is_not(*document, "text");
  return document->text->content;
}

Status check_free_id(const Workspace& workspace, uint32_t id) {
  if (id <= workspace.next_file_id() + limits::kArchiveEntries && !workspace.has_file(id)) return {};
  return fail(ErrorKind::kInvalid, "that id is not free");
}

Failure is_not(const Document& document, std::string_view what) {
  return fail(ErrorKind::kInvalid, document.name, " is not ", what);
}

}  // namespace erfscope::api
