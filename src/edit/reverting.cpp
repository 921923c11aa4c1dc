#include "edit/reverting.h"

#include "edit/table_edit.h"
#include "formats/text_writer.h"
#include "shapes/tree/tree_path.h"

namespace erfscope {
namespace {

using ChangeKind = Change::Kind;

enum class Grain : uint8_t { kCell, kLine, kField, kWhole };

Grain grain_of(const Document& before, const Document& after) {
  if (can_write_table(before) && can_write_table(after)) return Grain::kCell;
  if (before.text_page && after.text_page) return Grain::kLine;
  return before.editor && after.editor ? Grain::kField : Grain::kWhole;
}

Result<Changes> differences(const Document& before, const Document& after) {
  switch (grain_of(before, after)) {
    case Grain::kCell: return diff_tables(*before.table, *after.table);
    case Grain::kLine: return diff_texts(before.text->content, after.text->content);
    case Grain::kField: return diff_trees(*before.tree, *after.tree);
    case Grain::kWhole: break;
  }
  return Changes();
}

std::string outline_of(const Document& document) {
  const std::string size = counted(document.bytes.size(), "byte");
  return document.image ? cat(document.image->shape().width, " × ", document.image->shape().height, ", ", size) : size;
}

Status restore_column(TableEdit& edit, const Grid& old, uint32_t column) {
  const uint32_t at = std::min(column, static_cast<uint32_t>(edit.grid.headings.size()));
  TRY(edit.add_column(at, old.headings[column]));
  std::unordered_map<std::string, Value> by_id;
  for (const std::vector<Value>& row : old.rows) by_id.emplace(to_text(row[0]), row[column]);
  for (std::vector<Value>& row : edit.grid.rows) {
    if (const auto found = by_id.find(to_text(row[0])); found != by_id.end()) row[at] = found->second;
  }
  return {};
}

void restore_row(Grid& grid, const Grid& old, uint32_t row) {
  std::vector<Value> cells = grid.empty_row();
  for (size_t column = 0; column < cells.size(); ++column) {
    const auto former = std::ranges::find(old.headings, grid.headings[column].name, &Column::name);
    if (former != old.headings.end()) cells[column] = old.rows[row][static_cast<size_t>(former - old.headings.begin())];
  }
  grid.rows.insert(grid.rows.begin() + std::min(row, grid.row_count()), std::move(cells));
}

Result<Bytes> revert_in_table(const Draft& draft, const Change& change) {
  TableEdit edit = TRY(TableEdit::begin(draft.document()));
  const Grid old = TRY(editable_grid(*draft.original()));
  const uint32_t row = change.spot.row.value_or(0);
  const uint32_t column = change.spot.column.value_or(0);
  if (change.kind == ChangeKind::kChanged) {
    edit.grid.rows[row][column] = old.rows[change.counterpart.row.value_or(0)][change.counterpart.column.value_or(0)];
  } else if (change.spot.column) {
    TRY(change.kind == ChangeKind::kAdded ? edit.remove_columns(column, column) : restore_column(edit, old, column));
  } else if (change.kind == ChangeKind::kAdded) {
    edit.remove_rows({row});
  } else {
    restore_row(edit.grid, old, row);
  }
  return edit.finish();
}

Result<Bytes> revert_in_text(const Document& document, const Change& change) {
  const std::string& text = document.text->content;
  const std::vector<std::string_view> parts = split_lines(text);
  std::vector<std::string> lines(parts.begin(), parts.end());
  const uint32_t line = (change.kind == ChangeKind::kRemoved ? change.counterpart : change.spot).line.value_or(1);
  const auto place = lines.begin() + static_cast<ptrdiff_t>(std::min<size_t>(line - 1, lines.size()));
  if (change.kind == ChangeKind::kChanged) *place = change.before;
  if (change.kind == ChangeKind::kAdded) lines.erase(place);
  if (change.kind == ChangeKind::kRemoved) lines.insert(place, change.before);
  return rewrite_text(document, cat(join(lines, "\n"), text.ends_with('\n') || text.ends_with('\r') ? "\n" : ""));
}

Result<Bytes> revert_in_tree(const Draft& draft, const Change& change) {
  const Tree& old = *draft.original()->tree;
  const bool was_removed = change.kind == ChangeKind::kRemoved;
  Draft trial(draft.document());
  Reshaping reshaping{
      Reshaping::Kind::kErase,
      TRY(resolve_path(*trial.document()->tree, (was_removed ? change.counterpart : change.spot).field))};
  if (change.kind != ChangeKind::kAdded) {
    reshaping.kind = was_removed ? Reshaping::Kind::kInsert : Reshaping::Kind::kPut;
    reshaping.branch =
        TRY(branch_of(old, TRY(resolve_path(old, (was_removed ? change.spot : change.counterpart).field))));
  }
  if (change.kind == ChangeKind::kChanged && trial.document()->editor->can_edit(reshaping.parent.back())) {
    TRY(trial.replace(change.spot.field, reshaping.branch.text.value_or("")));
    return trial.document()->bytes;
  }
  if (!was_removed && reshaping.parent.size() < 2) return draft.original()->bytes;
  reshaping.index = was_removed ? std::min(change.counterpart.row.value_or(0), reshaping.parent.back().size)
                                : reshaping.parent.back().index;
  if (!was_removed) reshaping.parent.pop_back();
  TRY(trial.reshape(std::move(reshaping)));
  return trial.document()->bytes;
}

}  // namespace

Result<Changes> changes_of(const Draft& draft) {
  if (!draft.is_changed()) return Changes();
  Changes changes = TRY(differences(*draft.original(), *draft.document()));
  const std::string_view whole = draft.document()->image ? "the picture" : "its layout";
  if (changes.empty())
    changes.push_back(
        {ChangeKind::kChanged, std::string(whole), outline_of(*draft.original()), outline_of(*draft.document())});
  return changes;
}

Result<Bytes> without_change(const Draft& draft, size_t ordinal) {
  const Changes changes = TRY(changes_of(draft));
  if (ordinal >= changes.size()) return fail(ErrorKind::kNotFound, "that change is not pending any more");
  if (changes.size() == 1) return draft.original()->bytes;
  const Grain grain = grain_of(*draft.original(), *draft.document());
  if (grain == Grain::kCell) return revert_in_table(draft, changes[ordinal]);
  return grain == Grain::kLine ? revert_in_text(*draft.document(), changes[ordinal])
                               : revert_in_tree(draft, changes[ordinal]);
}

}  // namespace erfscope
