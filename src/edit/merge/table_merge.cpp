// Rows meet by id and columns by name.
#include <map>
#include <set>

#include "edit/merge/referee.h"
#include "formats/table/table_writer.h"

namespace erfscope {
namespace {

// A row's id, and how many earlier rows have it.
using RowKey = std::pair<std::string, uint32_t>;
using Cells = std::vector<std::optional<Value>>;

bool is_same_column(const Column& a, const Column& b) {
  return a.hash || b.hash ? a.hash == b.hash : equals_ignoring_case(a.name, b.name);
}

class TableMerger {
 public:
  TableMerger(const MergeRequest& request, Referee& referee) : request_(request), referee_(referee) {}

  Result<Bytes> run() {
    if (request_.base) TRY(load(*request_.base, base_));
    for (const DocumentPtr& input : request_.inputs) TRY(load(*input, inputs_.emplace_back()));
    for (const RowKey& key : order_) merge_row(key);
    drop_removed_columns();
    if (merged_.headings[0].type == ColumnType::kInt) merged_.sort_by_id();
    return write_table(request_.base ? *request_.base : *request_.inputs[0], merged_);
  }

 private:
  struct Version {
    std::map<RowKey, Cells> rows;  // by the merged table's columns. A cell of a column that it lacks is nothing
    std::vector<size_t> columns;

    const Cells* row(const RowKey& key) const { return rows.contains(key) ? &rows.at(key) : nullptr; }
  };

  Status load(const Document& document, Version& version) {
    const Grid grid = TRY(editable_grid(document));
    for (const Column& column : grid.headings) {
      const auto known =
          std::ranges::find_if(merged_.headings, [&](const Column& one) { return is_same_column(one, column); });
      if (known != merged_.headings.end() && known->type != column.type)
        return fail(ErrorKind::kInvalid, "the column ", column.name, " has another type in ", document.name);
      version.columns.push_back(static_cast<size_t>(known - merged_.headings.begin()));
      if (known == merged_.headings.end()) merged_.headings.push_back(column);
    }
    if (version.columns.empty() || version.columns[0] != 0)
      return fail(ErrorKind::kInvalid, document.name,
                  " has another first column than the others, so the rows do not meet");
    std::map<std::string, uint32_t> counts;
    for (const std::vector<Value>& row : grid.rows) {
      const RowKey key = {to_text(row[0]), counts[to_text(row[0])]++};
      Cells& cells = version.rows[key] = Cells(merged_.headings.size());
      for (size_t at = 0; at < row.size(); ++at) cells[version.columns[at]] = row[at];
      if (seen_.insert(key).second) order_.push_back(key);
    }
    return {};
  }

  static std::optional<std::string> text_at(const Cells* row, size_t column) {
    return row != nullptr && column < row->size() ? (*row)[column].transform(to_text) : std::nullopt;
  }

  std::string whole_row(const Cells* row) const {
    if (row == nullptr) return std::string(kAbsentValue);
    std::vector<std::string> cells;
    for (const size_t column : base_.columns) cells.push_back(text_at(row, column).value_or(""));
    return join(cells, ", ");
  }

  MergeConflict conflict_at(std::string label, const RowKey& key,
                            const std::function<std::string(const Cells*)>& words) const {
    MergeConflict conflict{std::move(label)};
    if (request_.base) conflict.base = words(base_.row(key));
    for (const Version& input : inputs_) conflict.values.push_back(words(input.row(key)));
    return conflict;
  }

  // One input has removed it. That stands unless another has changed it.
  bool is_removed(const RowKey& key) {
    const auto lacks_it = [&](const Version& input) { return input.row(key) == nullptr; };
    if (base_.row(key) == nullptr || std::ranges::none_of(inputs_, lacks_it)) return false;
    const std::string unchanged = whole_row(base_.row(key));
    Referee::Claims claims;
    for (const Version& input : inputs_) claims.emplace_back(whole_row(input.row(key)));
    const auto words = [&](const Cells* row) { return whole_row(row); };
    return lacks_it(
        inputs_[referee_.decide(unchanged, claims, [&] { return conflict_at(cat("row ", key.first), key, words); })]);
  }

  void merge_row(const RowKey& key) {
    if (is_removed(key)) return;
    std::vector<Value>& merged = merged_.rows.emplace_back(merged_.empty_row());
    for (size_t column = 0; column < merged.size(); ++column) {
      Referee::Claims claims;
      for (const Version& input : inputs_) claims.push_back(text_at(input.row(key), column));
      const auto words = [&](const Cells* row) { return text_at(row, column).value_or(std::string(kAbsentValue)); };
      const size_t winner = referee_.decide(text_at(base_.row(key), column), claims, [&] {
        return conflict_at(cat("row ", key.first, ", ", merged_.headings[column].name), key, words);
      });
      const Cells* row = claims[winner] ? inputs_[winner].row(key) : base_.row(key);
      if (text_at(row, column)) merged[column] = *(*row)[column];
    }
  }

  void drop_removed_columns() {
    for (size_t column = base_.columns.size(); column-- > 1;) {
      const auto lacks_it = [&](const Version& input) { return !std::ranges::contains(input.columns, column); };
      if (!std::ranges::all_of(inputs_, lacks_it)) continue;
      merged_.headings.erase(merged_.headings.begin() + static_cast<ptrdiff_t>(column));
      for (std::vector<Value>& row : merged_.rows) row.erase(row.begin() + static_cast<ptrdiff_t>(column));
    }
  }

  const MergeRequest& request_;
  Referee& referee_;
  Version base_;
  std::vector<Version> inputs_;
  std::set<RowKey> seen_;
  std::vector<RowKey> order_;
  Grid merged_;
};

}  // namespace

Result<Bytes> merge_tables(const MergeRequest& request, Referee& referee) {
  return TableMerger(request, referee).run();
}

}  // namespace erfscope
