// A resource's field tree: its rows, and single fields by path.
#include "api/common.h"
#include "api/views/item_title.h"
#include "formats/editor.h"
#include "shapes/snippet.h"
#include "shapes/tree/field.h"
#include "shapes/tree/tree_export.h"
#include "shapes/tree/tree_path.h"
#include "shapes/tree/tree_view.h"
#include "text/res_name.h"

namespace erfscope::api {

struct FieldInfo {
  std::string path;
  std::string label;
  std::optional<uint32_t> id;
  std::string type;
  NodeKind kind = NodeKind::kValue;
  size_t depth = 0;
  uint32_t children = 0;
  std::optional<std::string> value;
  std::optional<std::string> note;
  std::optional<uint32_t> line;
  std::optional<uint32_t> talk_id;
  Flag editable;
  Flag edited;
  std::optional<ByteRange> record;
  std::optional<ByteRange> data;
  Spread<Meaning> meaning;
};

// What lies above a field has been opened, and this is its row.
struct Revealed {
  uint32_t row = 0;
  std::string path;
};

namespace {

struct TreeState {
  ResourceId resource;
  DocumentPtr document;
  std::optional<TreeView> view;
  std::optional<std::string> query;
  std::vector<Route> matches;

  const Tree& tree() const { return *document->tree; }
};

Result<TreeState*> open_tree(Session& session, ResourceId resource) {
  const DocumentPtr document = TRY(session.documents.open(resource));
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

FieldInfo field_info(Session& session, const TreeState& state, Trail trail, std::string (*as_text)(const Value&)) {
  const Node& node = trail.back();
  const Value value = state.tree().value(node);
  FieldInfo info{.path = path_of(trail),
                 .label = label_of(node),
                 .type = std::string(node.type),
                 .kind = node.kind,
                 .depth = trail.size() - 1,
                 .children = node.size,
                 .note = unless_empty(state.tree().note(node)),
                 .editable = state.document->editor && state.document->editor->can_edit(node)};
  info.edited = is_edited(session.workspace, state.resource, info.path);
  if (!node.name.empty()) info.id = node.id;
  if (!std::holds_alternative<std::monostate>(value)) info.value = as_text(value);
  if (node.line > 0) info.line = node.line;
  if (node.record.size > 0) info.record = node.record;
  if (node.data.size > 0) info.data = node.data;
  if (node.kind == NodeKind::kTalk) info.talk_id = Field(state.tree(), node).talk_id();
  info.meaning = {
      info.talk_id
          ? meaning_of(session, state.resource, Role::kTalkId, uint64_t{*info.talk_id}, kStringsTable)
          : meaning_of(session, state.resource, node.role, value, table_of_field(session, *state.document, trail))};
  if (const std::optional<Embedded>& embedded = state.document->embedded; embedded && embedded->path == info.path) {
    if (const Result<uint32_t> inside = session.workspace.open_inside(state.resource)) {
      info.meaning.row_name = embedded->name;
      info.meaning.row_place = Whereabouts{{*inside, 0}};
    }
  }
  return info;
}

std::optional<Revealed> reveal(TreeState& state, const std::optional<Route>& route) {
  if (!route || route->empty()) return {};
  const uint32_t row = state.view->reveal(*route);
  return Revealed{row, path_of(state.view->row(row).trail)};
}

Result<TreeState*> search_tree(Session& session, const TextInTarget& wanted) {
  TreeState* state = TRY(open_tree(session, wanted.address));
  if (state->query == wanted.text) return state;
  const RowNames rows(session, wanted.address);
  const auto row_name = [&](Trail trail, const Value& value) {
    const std::optional<int64_t> id = row_id(value);
    const std::string table = id ? table_of_field(session, *state->document, trail) : "";
    return table.empty() ? "" : rows.find(table, *id).name;
  };
  // One more tells that there are more.
  state->matches = TRY(find_in_tree(state->tree(), Matcher(trim(wanted.text)), limits::kMatchesInTree + 1, row_name));
  state->query = wanted.text;
  return state;
}

}  // namespace

struct TreeRow {
  Spread<FieldInfo> field;
  bool open = false;
  uint32_t position = 0;
  uint32_t siblings = 0;
  std::optional<std::string> title;  // of an item of a list
};

struct RowsOfTree {
  Spread<RowsOfTarget> rows;
  std::optional<std::string> root;  // only what is below this field is listed
};

struct TreePage {
  uint32_t first = 0;  // in the whole tree, by whose rows the other queries count
  uint32_t count = 0;
  std::vector<TreeRow> rows;
};

Result<TreePage> tree_rows(Session& session, const RowsOfTree& wanted) {
  TreeState& state = *TRY(open_tree(session, wanted.rows.address));
  const Route root = route_of(TRY(find_field(session, state, wanted.root.value_or(""))));
  const TreeView::Rows below = state.view->open_below(root);
  TreePage page{below.first, below.count};
  for (const uint32_t index : wanted.rows.span.within(page.count)) {
    const auto [trail, is_open] = state.view->row(below.first + index);
    const Node& parent = trail[trail.size() - 2];
    TreeRow& row = page.rows.emplace_back(Spread<FieldInfo>{field_info(session, state, trail, to_preview)}, is_open,
                                          trail.back().index, parent.size);
    const bool is_item = parent.kind == NodeKind::kList || trail.back().line > 0;
    if (is_item && trail.back().kind == NodeKind::kStruct && !row.field.note)
      row.title = unless_empty(title_of_item(session, state.resource, *state.document, trail));
  }
  return page;
}
QUERY(tree_rows);

struct TreeFold {
  ResourceId address;
  uint32_t row = 0;
  bool open = false;
};

Status tree_set_open(Session& session, const TreeFold& fold) {
  TreeView& view = *TRY(open_tree(session, fold.address))->view;
  if (fold.row < view.row_count()) view.set_open(fold.row, fold.open);
  return {};
}
QUERY(tree_set_open);

struct Branch {
  ResourceId address;
  std::optional<uint32_t> row;  // without it, the root
};

Status tree_open_all(Session& session, const Branch& branch) {
  TreeView& view = *TRY(open_tree(session, branch.address))->view;
  return view.open_all(branch.row < view.row_count() ? branch.row : std::nullopt);
}
QUERY(tree_open_all);

Status tree_close_all(Session& session, const Target& target) {
  TRY(open_tree(session, target.address))->view->close_all();
  return {};
}
QUERY(tree_close_all);

Result<std::optional<Revealed>> tree_reveal_path(Session& session, const PathInTarget& wanted) {
  TreeState& state = *TRY(open_tree(session, wanted.address));
  const Result<std::vector<Node>> trail = resolve_path(state.tree(), wanted.path);
  return reveal(state, trail ? std::optional(route_of(*trail)) : std::nullopt);
}
QUERY(tree_reveal_path);

struct ByteInTarget {
  ResourceId address;
  uint32_t offset = 0;
};

Result<std::optional<Revealed>> tree_reveal_byte(Session& session, const ByteInTarget& wanted) {
  TreeState& state = *TRY(open_tree(session, wanted.address));
  return reveal(state, locate_byte(state.tree(), wanted.offset));
}
QUERY(tree_reveal_byte);

// What the link at the path stands for.
Result<std::optional<Revealed>> tree_reveal_target(Session& session, const PathInTarget& link) {
  TreeState& state = *TRY(open_tree(session, link.address));
  return reveal(state, locate_target(state.tree(), TRY(find_field(session, state, link.path)).back()));
}
QUERY(tree_reveal_target);

struct MatchCount {
  size_t count = 0;
  bool has_more = false;
};

Result<MatchCount> tree_count_matches(Session& session, const TextInTarget& wanted) {
  const size_t count = TRY(search_tree(session, wanted))->matches.size();
  return MatchCount{std::min<size_t>(count, limits::kMatchesInTree), count > limits::kMatchesInTree};
}
QUERY(tree_count_matches);

struct MatchInTarget {
  Spread<TextInTarget> search;
  uint32_t ordinal = 0;
};

Result<std::optional<Revealed>> tree_reveal_match(Session& session, const MatchInTarget& wanted) {
  TreeState& state = *TRY(search_tree(session, wanted.search));
  return wanted.ordinal < state.matches.size() ? reveal(state, state.matches[wanted.ordinal]) : std::nullopt;
}
QUERY(tree_reveal_match);

// With its whole value.
struct WholeField {
  Spread<FieldInfo> field;
  std::string named_path;
  // Where its file can be edited:
  std::optional<NodeKind> parent_kind;
  uint32_t siblings = 0;
  Flag is_absent;  // a reference that leads nowhere
  std::vector<std::string> new_field_types;
};

Result<WholeField> field(Session& session, const PathInTarget& wanted) {
  const TreeState& state = *TRY(open_tree(session, wanted.address));
  const std::vector<Node> trail = TRY(find_field(session, state, wanted.path));
  WholeField whole{{field_info(session, state, trail, to_text)}, named_path_of(trail)};
  if (const Editor* editor = state.document->editor.get()) {
    if (trail.size() > 1) whole.parent_kind = trail[trail.size() - 2].kind;
    if (trail.size() > 1) whole.siblings = trail[trail.size() - 2].size;
    whole.is_absent = whole.field.kind == NodeKind::kValue && !whole.field.editable && !whole.field.value;
    whole.new_field_types = editor->field_types(trail.back());
  }
  return whole;
}
QUERY(field);

Result<std::string> field_json(Session& session, const PathInTarget& wanted) {
  const TreeState& state = *TRY(open_tree(session, wanted.address));
  const Node node = state.tree().follow(TRY(find_field(session, state, wanted.path)).back());
  return tree_to_json(state.tree(), node, state.document->format);
}
QUERY(field_json);

struct FieldSnippet {
  Spread<PathInTarget> field;
  Markup markup = Markup::kPlain;
};

Result<std::string> field_snippet(Session& session, const FieldSnippet& wanted) {
  const TreeState& state = *TRY(open_tree(session, wanted.field.address));
  const std::vector<Node> trail = TRY(find_field(session, state, wanted.field.path));
  const std::string title = cat(file_name_of(state.document->name), trail.size() > 1 ? ": " : "", named_path_of(trail));
  return tree_snippet(state.tree(), state.tree().follow(trail.back()), title, wanted.markup);
}
QUERY(field_snippet);

}  // namespace erfscope::api
