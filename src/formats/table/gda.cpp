#include "formats/table/gda.h"

#include "base/text_budget.h"
#include "formats/gff/gff.h"
#include "formats/table/columns.h"
#include "shapes/tree/field.h"

namespace erfscope {
namespace {

using namespace gda_labels;

// Finds a row's cells without searching: the rows of a sound table all have their fields in the same order.
class Cells {
 public:
  Cells(const Tree& tree, const Field& rows, uint32_t columns) : tree_(tree), rows_(rows), places_(columns) {}

  uint32_t row_count() const { return rows_.size(); }

  std::optional<Node> at(uint32_t row, uint32_t column) {
    if (row != row_index_) move_to(row);
    if (places_[column] >= row_.size()) return {};
    const Node node = tree_.child(row_.node(), places_[column]);
    if (node.id != kFirstCell + column || node.kind == NodeKind::kBroken) return {};
    return node;
  }

 private:
  void move_to(uint32_t row) {
    row_ = rows_.at(row);
    row_index_ = row;
    if (row_.tag().data() == mapped_template_ || row_.node().kind != NodeKind::kStruct) return;
    mapped_template_ = row_.tag().data();
    for (uint32_t place = row_.size(); place-- > 0;) {
      const uint32_t column = tree_.child(row_.node(), place).id.value_or(0) - kFirstCell;
      if (column < places_.size()) places_[column] = place;
    }
  }

  const Tree& tree_;
  Field rows_;
  Field row_;
  std::optional<uint32_t> row_index_;
  const char* mapped_template_ = nullptr;  // a template is known by the address of its tag
  std::vector<uint32_t> places_;           // of each column's field among a row's
};

class GdaTable final : public Table {
 public:
  GdaTable(const Tree& tree, Cells cells, std::vector<Column> columns, std::vector<ColumnGuide> guides)
      : tree_(tree), cells_(std::move(cells)), columns_(std::move(columns)), guides_(std::move(guides)) {}

  const std::vector<Column>& columns() const override { return columns_; }
  uint32_t row_count() const override { return cells_.row_count(); }

  Value cell(uint32_t row, uint32_t column) const override {
    const std::optional<Node> node = cells_.at(row, column);
    return node ? tree_.value(*node) : Value();
  }

  std::string note(uint32_t row, uint32_t column) const override {
    return guides_[column].meanings.empty() ? "" : guides_[column].spell_out(cell(row, column));
  }

  std::string field_path(uint32_t row, uint32_t column) const override {
    return cells_.at(row, column) ? cat(kRows, "/", row, "/", kFirstCell + column) : "";
  }

 private:
  const Tree& tree_;
  mutable Cells cells_;
  std::vector<Column> columns_;
  std::vector<ColumnGuide> guides_;
};

ColumnType type_of(const Field& column, const std::optional<Node>& first_cell) {
  using enum ColumnType;
  if (const auto kind = column[kKind].integer()) {
    return *kind >= 0 && *kind < std::to_underlying(kUntyped) ? static_cast<ColumnType>(*kind) : kUntyped;
  }
  const std::string_view stored = first_cell ? first_cell->type : "";
  if (stored.contains("int")) return kInt;
  if (stored.starts_with("float")) return kFloat;
  return stored.empty() ? kUntyped : kString;
}

Column read_column(const Field& described, const std::optional<Node>& first_cell) {
  Column column = {described[kName].text(), type_of(described, first_cell)};
  const std::optional<int64_t> stored_hash = described[kHash].integer();
  column.hash = stored_hash ? static_cast<uint32_t>(*stored_hash) : gda_column_hash(column.name);
  if (column.name.empty() && stored_hash) column.name = gda_column_name(*column.hash);
  if (column.name.empty()) column.name = cat("0x", hex_digits(*column.hash, 8));
  column.role = column_role(column);
  return column;
}

}  // namespace

Status read_gda(Document& document) {
  const Tree& tree = *document.tree;
  const Field described = Field(tree)[kColumns];
  const Field rows = Field(tree)[kRows];
  if (described.size() == 0)
    return fail(ErrorKind::kMalformed, "not shown as a table: it lists no columns in field ", kColumns);
  if (!rows) return fail(ErrorKind::kMalformed, "not shown as a table: its rows, field ", kRows, ", cannot be read");
  if (uint64_t{std::max(rows.size(), 1U)} * described.size() > tree.node_budget()) {
    return fail(ErrorKind::kMalformed, "not shown as a table: the file is too small for ", counted(rows.size(), "row"),
                " of ", counted(described.size(), "column"));
  }

  Cells cells(tree, rows, described.size());
  std::vector<Column> columns;
  TextBudget budget(document.bytes.size());
  for (uint32_t index = 0; index < described.size(); ++index) {
    const Column& column = columns.emplace_back(read_column(described.at(index), cells.at(0, index)));
    TRY(budget.spend(column.name.size()));
    if (kFirstCell + index != kKind) describe_gff4_field(document, kFirstCell + index, column.name, column.role);
  }
  std::vector<ColumnGuide> guides = guides_for(document.name, columns);
  for (size_t index = 0; index < columns.size(); ++index) columns[index].help = guides[index].help;

  document.facts.add_count("rows", rows.size());
  document.facts.add_count("columns", columns.size());
  document.table = std::make_shared<GdaTable>(tree, std::move(cells), std::move(columns), std::move(guides));
  return {};
}

}  // namespace erfscope
