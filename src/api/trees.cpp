#include "api/trees.h"

#include "formats/editor.h"
#include "shapes/snippet.h"
#include "shapes/tree/field.h"
#include "shapes/tree/tree_export.h"
#include "shapes/tree/tree_path.h"
#include "shapes/tree/tree_view.h"
#include "text/res_name.h"

namespace erfscope::api {
namespace {

constexpr size_t kMostMatches = 10'000;

struct TreeState {
  ResourceId resource;
  DocumentPtr document;
  std::optional<TreeView> view;
  std::optional<std::string> query;
  std::vector<Route> matches;

  const Tree& tree() const { return *document->tree; }
};

Result<TreeState*> open_tree(Session& session, std::string_view address) {
  const auto [resource, document] = TRY(session.open(address));
  if (!document->tree) {
    const std::vector<Diagnostic> faults = document->diagnostics.all();
    return fail(faults.empty() ? ErrorKind::kInvalid : ErrorKind::kMalformed,
                describe_place(session.workspace, resource), ": ",
                faults.empty() ? cat("it is ", document->format, ", which has no fields") : faults[0].message);
  }
  auto& state = session.view_state<TreeState>(resource);
  if (state.document != document) {
    state.view ? state.view->replace_tree(*document->tree) : void(state.view.emplace(*document->tree));
    state.resource = resource;
    state.document = document;
    state.query.reset();
  }
  return &state;
}

Result<std::vector<Node>> find_field(const Session& session, const TreeState& state, std::string_view path) {
  return within(resolve_path(state.tree(), path), describe_place(session.workspace, state.resource));
}

bool is_edited(const std::vector<Edit>& edits, std::string_view path) {
  return std::ranges::any_of(edits, [&](const Edit& edit) {
    return edit.path.starts_with(path) && (edit.path.size() == path.size() || edit.path[path.size()] == '/');
  });
}

void write_range(Json& json, std::string_view name, ByteRange range) {
  if (range.size > 0) json.key(name).begin_array().value(range.offset).value(range.size).end_array();
}

void write_field(Json& json, Session& session, const TreeState& state, Trail trail, bool whole) {
  static constexpr auto kKinds = std::to_array<std::string_view>({"value", "struct", "list", "talk", "link", "broken"});
  const Node& node = trail.back();
  const Value value = state.tree().value(node);
  const std::string path = path_of(trail);
  json.member("path", path).member("label", label_of(node)).member("type", node.type);
  json.member("kind", kKinds[static_cast<size_t>(node.kind)])
      .member("depth", trail.size() - 1)
      .member("children", node.size);
  if (!node.name.empty()) json.member("id", node.id);
  if (!std::holds_alternative<std::monostate>(value)) json.member("value", whole ? to_text(value) : to_preview(value));
  if (whole) json.member("namedPath", named_path_of(trail));
  json.member_if_set("note", state.tree().note(node)).member_if_set("line", node.line);
  json.member_if_set("editable", state.document->editor && state.document->editor->can_edit(node));
  json.member_if_set("edited", is_edited(session.documents.edits(state.resource), path));
  write_range(json, "record", node.record);
  write_range(json, "data", node.data);
  const std::optional<uint32_t> talk_id =
      node.kind == NodeKind::kTalk ? Field(state.tree(), node).talk_id() : std::nullopt;
  json.member("talkId", talk_id);
  write_meaning(json, session, state.resource, talk_id ? Role::kTalkId : node.role,
                talk_id ? Value(uint64_t{*talk_id}) : value);
}

Reply reveal(TreeState& state, const std::optional<Route>& route) {
  if (!route || route->empty()) return "null";
  const uint32_t row = state.view->reveal(*route);
  return Json()
      .begin_object()
      .member("row", row)
      .member("path", path_of(state.view->row(row).trail))
      .end_object()
      .take();
}

Result<TreeState*> search_tree(Session& session, const std::string& address, const std::string& query) {
  TreeState* state = TRY(open_tree(session, address));
  if (state->query == query) return state;
  const auto talk_text = [&](const Node& node, const Value& value) {
    const std::optional<int64_t> id = node.role == Role::kTalkId ? to_integer(value) : std::nullopt;
    return id ? session.talk.text(static_cast<uint32_t>(*id)).value_or("") : "";
  };
  state->matches = TRY(find_in_tree(state->tree(), Matcher(trim(query)), kMostMatches, talk_text));
  state->query = query;
  return state;
}

}  // namespace

Reply tree_rows(Session& session, const std::string& address, uint32_t start, uint32_t count) {
  const TreeState& state = *TRY(open_tree(session, address));
  Json json;
  json.begin_object().member("count", state.view->row_count()).key("rows").begin_array();
  for (uint32_t index = start; index < state.view->row_count() && index - start < count; ++index) {
    const TreeView::Row row = state.view->row(index);
    write_field(json.begin_object(), session, state, row.trail, false);
    json.member("open", row.is_open).member("position", row.trail.back().index);
    json.member("siblings", row.trail[row.trail.size() - 2].size).end_object();
  }
  return json.end_array().end_object().take();
}

Reply tree_set_open(Session& session, const std::string& address, uint32_t row, bool open) {
  TreeView& view = *TRY(open_tree(session, address))->view;
  if (row < view.row_count()) view.set_open(row, open);
  return "null";
}

Reply tree_open_all(Session& session, const std::string& address, int32_t row) {
  TreeView& view = *TRY(open_tree(session, address))->view;
  const bool is_row = row >= 0 && static_cast<uint32_t>(row) < view.row_count();
  TRY(view.open_all(is_row ? std::optional<uint32_t>(row) : std::nullopt));
  return "null";
}

Reply tree_close_all(Session& session, const std::string& address) {
  TRY(open_tree(session, address))->view->close_all();
  return "null";
}

Reply tree_reveal_path(Session& session, const std::string& address, const std::string& path) {
  TreeState& state = *TRY(open_tree(session, address));
  const Result<std::vector<Node>> trail = resolve_path(state.tree(), path);
  return reveal(state, trail ? std::optional(route_of(*trail)) : std::nullopt);
}

Reply tree_reveal_byte(Session& session, const std::string& address, uint32_t offset) {
  TreeState& state = *TRY(open_tree(session, address));
  return reveal(state, locate_byte(state.tree(), offset));
}

Reply tree_reveal_target(Session& session, const std::string& address, const std::string& link_path) {
  TreeState& state = *TRY(open_tree(session, address));
  return reveal(state, locate_target(state.tree(), TRY(find_field(session, state, link_path)).back()));
}

Reply tree_count_matches(Session& session, const std::string& address, const std::string& query) {
  return to_json(TRY(search_tree(session, address, query))->matches.size());
}

Reply tree_reveal_match(Session& session, const std::string& address, const std::string& query, uint32_t ordinal) {
  TreeState& state = *TRY(search_tree(session, address, query));
  return reveal(state, ordinal < state.matches.size() ? std::optional(state.matches[ordinal]) : std::nullopt);
}

Reply field(Session& session, const std::string& address, const std::string& path) {
  const TreeState& state = *TRY(open_tree(session, address));
  Json json;
  write_field(json.begin_object(), session, state, TRY(find_field(session, state, path)), true);
  return json.end_object().take();
}

Reply field_json(Session& session, const std::string& address, const std::string& path) {
  const TreeState& state = *TRY(open_tree(session, address));
  const Node node = state.tree().follow(TRY(find_field(session, state, path)).back());
  return to_json(TRY(tree_to_json(state.tree(), node, state.document->format)));
}

Reply field_snippet(Session& session, const std::string& address, const std::string& path, uint32_t markup) {
  const TreeState& state = *TRY(open_tree(session, address));
  const std::vector<Node> trail = TRY(find_field(session, state, path));
  const std::string title = cat(file_name_of(state.document->name), trail.size() > 1 ? ": " : "", named_path_of(trail));
  return to_json(
      TRY(tree_snippet(state.tree(), state.tree().follow(trail.back()), title, static_cast<Markup>(markup))));
}

}  // namespace erfscope::api
