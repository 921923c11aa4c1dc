#include "api/tables.h"

#include "api/derived.h"
#include "formats/table/columns.h"

namespace erfscope::api {
namespace {

struct Shown {
  ResourceId resource;
  TableView* view;
  const Table* stored;
};

Result<Shown> show(Session& session, const TableRequest& request) {
  const Opened opened = TRY(session.open(request.address));
  const Table* table = opened.document->table.get();
  if (table == nullptr) return is_not(*opened.document, "a table");
  // Tables write 0 where they have no string.
  const auto talk_text = [&session](uint32_t id) { return id == 0 ? std::nullopt : session.talk.text(id); };
  TableView& view = session.view_state<Derived<TableView>>(opened.resource).of(session, opened.document, [&] {
    return std::make_unique<TableView>(*table, talk_text);
  });
  for (const std::string& name : request.column_names) {
    if (const auto column = find_column(view, name)) view.rename_column(*column, name);
  }
  TRY(view.select(request.query));
  return Shown{opened.resource, &view, table};
}

// In characters, from rows spread over the whole table.
size_t widest_cell(const Table& table, uint32_t column, Session& session) {
  constexpr uint32_t kRowsMeasured = 100;
  constexpr size_t kAroundNote = 3;
  size_t widest = 0;
  for (uint32_t row = 0; row < table.row_count(); row += 1 + (table.row_count() / kRowsMeasured)) {
    const Value value = table.cell(row, column);
    const bool is_id = table.columns()[column].role == Role::kTalkId;
    const std::string note =
        is_id ? session.talk.text(static_cast<uint32_t>(to_integer(value).value_or(kNoTalkId))).value_or("")
              : table.note(row, column);
    widest = std::max(widest, to_text(value).size() + (note.empty() ? 0 : kAroundNote + note.size()));
  }
  return widest;
}

void write_cell(Json& json, Session& session, const Shown& shown, uint32_t row, uint32_t column,
                std::string (*as_text)(const Value&)) {
  const Role role = shown.view->columns()[column].role;
  const Value value = shown.view->cell(row, column);
  json.member_if_set("value", as_text(value));
  json.member_if_set(role == Role::kTalkId ? "talk" : "note", as_text(shown.view->note(row, column)));
  if (role == Role::kResource) write_meaning(json, session, shown.resource, role, value);
  if (const std::vector<Edit>& edits = session.documents.edits(shown.resource); !edits.empty()) {
    json.member_if_set("edited", std::ranges::contains(edits, shown.view->field_path(row, column), &Edit::path));
  }
}

bool is_at_or_below(std::string_view path, std::string_view above) {
  return !above.empty() && path.starts_with(above) && (path.size() == above.size() || path[above.size()] == '/');
}

// The cells of a row lie in one struct.
std::optional<uint32_t> row_of_field(const Table& table, std::string_view path) {
  for (uint32_t row = 0; row < table.row_count(); ++row) {
    const std::string first = table.field_path(row, 0);
    if (is_at_or_below(path, std::string_view(first).substr(0, first.rfind('/')))) return row;
  }
  return {};
}

}  // namespace

Reply table_columns(Session& session, const TableRequest& request) {
  const Shown shown = TRY(show(session, request));
  Json json;
  json.begin_array();
  for (uint32_t index = 0; index < shown.view->columns().size(); ++index) {
    const Column& column = shown.view->columns()[index];
    json.begin_object().member("name", column.name).member("type", column.type).member_if_set("help", column.help);
    json.member("hash", column.hash)
        .member_if_set("unnamed", column.hash && column.hash != gda_column_hash(column.name));
    json.member_if_set("talkIds", column.role == Role::kTalkId)
        .member("widest", widest_cell(*shown.stored, index, session))
        .end_object();
  }
  return json.end_array().take();
}

Reply table_rows(Session& session, const TableRequest& request, uint32_t start, uint32_t count) {
  const Shown shown = TRY(show(session, request));
  Json json;
  json.begin_object()
      .member("count", shown.view->row_count())
      .member("unfiltered", shown.stored->row_count())
      .key("rows")
      .begin_array();
  for (uint32_t row = start; row < shown.view->row_count() && row - start < count; ++row) {
    json.begin_array();
    for (uint32_t column = 0; column < shown.view->columns().size(); ++column) {
      write_cell(json.begin_object(), session, shown, row, column, to_preview);
      json.end_object();
    }
    json.end_array();
  }
  return json.end_array().end_object().take();
}

Reply table_cell(Session& session, const TableRequest& request, uint32_t row, uint32_t column) {
  const Shown shown = TRY(show(session, request));
  if (row >= shown.view->row_count() || column >= shown.view->columns().size()) return "null";
  Json json;
  write_cell(json.begin_object(), session, shown, row, column, to_text);
  return json.member_if_set("path", shown.view->field_path(row, column)).end_object().take();
}

Reply table_locate(Session& session, const TableRequest& request, const std::string& path, uint32_t stored_row) {
  const TableView& view = *TRY(show(session, request)).view;
  const std::optional<uint32_t> row = path.empty() ? view.position_of(stored_row) : row_of_field(view, path);
  if (!row) return "null";
  auto column = static_cast<uint32_t>(view.columns().size() - 1);
  while (column > 0 && !is_at_or_below(path, view.field_path(*row, column))) --column;
  return Json().begin_object().member("row", *row).member("column", column).end_object().take();
}

Reply table_prepare_filter(Session& session, const TableRequest& request) {
  TRY(TRY(show(session, request)).view->prepare_filter());
  return "null";
}

Reply table_copy(Session& session, const TableRequest& request, const CellRange& range, bool with_header) {
  return to_json(TRY(to_clipboard_text(*TRY(show(session, request)).view, range, with_header)));
}

Result<Payload> table_csv(Session& session, const TableRequest& request) {
  return Payload{.bytes = to_bytes(TRY(to_csv(*TRY(show(session, request)).view)))};
}

Reply column_hash(Session& /*session*/, const std::string& name) { return to_json(gda_column_hash(name)); }

}  // namespace erfscope::api
