#include "shapes/table/table_view.h"

#include <algorithm>
#include <cmath>

#include "base/byte_source.h"
#include "base/sorting.h"
#include "text/encoding.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

// In the text that filters look through, these end a cell's value and its note.
constexpr char kValueEnd = '\x1E';
constexpr char kCellEnd = '\x1F';

struct Term {
  std::string text;
  std::optional<uint32_t> column;
  bool is_whole_cell = false;
};

std::optional<uint32_t> column_called(const std::vector<Column>& columns, std::string_view folded_name) {
  for (uint32_t column = 0; column < columns.size(); ++column) {
    if (fold_case(columns[column].name) == folded_name) return column;
  }
  return {};
}

std::vector<Term> parse_filter(std::string_view filter, const std::vector<Column>& columns) {
  std::vector<Term> terms(1);
  bool is_quoted = false;
  for (const char c : fold_case(filter)) {
    Term& term = terms.back();
    const bool may_end_name = (c == ':' || c == '=') && !is_quoted && !term.column;
    if (c == '"') {
      is_quoted = !is_quoted;
    } else if (is_space(c) && !is_quoted) {
      terms.emplace_back();
    } else if (const auto column = may_end_name ? column_called(columns, term.text) : std::nullopt) {
      term = {"", column, c == '='};
    } else {
      term.text += c;
    }
  }
  std::erase_if(terms, [](const Term& term) { return term.text.empty() && !term.is_whole_cell; });
  return terms;
}

bool matches(std::string_view row, const Term& term) {
  if (term.column) {
    for (uint32_t column = 0; column < *term.column; ++column) row.remove_prefix(row.find(kCellEnd) + 1);
    row = row.substr(0, row.find(kCellEnd));
  }
  return term.is_whole_cell ? row.substr(0, row.find(kValueEnd)) == term.text : row.contains(term.text);
}

void append_without_marks(std::string& out, std::string_view text) {
  const auto start = static_cast<std::ptrdiff_t>(out.size());
  out += fold_case(text);
  std::replace_if(out.begin() + start, out.end(), [](char c) { return c == kValueEnd || c == kCellEnd; }, ' ');
}

// Numbers come before words, also those of a classic table, where all is text. Empty cells come last.
struct SortKey {
  enum Rank : uint8_t { kNumber, kWord, kEmpty };
  Rank rank = kEmpty;
  double number = 0;
  std::string word;
};

SortKey sort_key(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  const bool may_be_number = text != nullptr && !text->empty() && (is_digit(text->front()) || text->front() == '-');
  const std::optional<double> number = may_be_number ? parse_double(*text) : to_number(value);
  if (number && !std::isnan(*number)) return {SortKey::kNumber, *number};
  std::string word = fold_case(to_text(value));
  return {word.empty() ? SortKey::kEmpty : SortKey::kWord, 0, std::move(word)};
}

}  // namespace

TableView::TableView(const Table& table, Naming name_of)
    : table_(table), name_of_(std::move(name_of)), columns_(table.columns()) {
  for (uint32_t row = 0; row < table.row_count(); ++row) sorted_.push_back(row);
  rows_ = sorted_;
}

std::string TableView::note_on(const Value& value, uint32_t table_row, uint32_t column) const {
  const std::string own = columns_[column].role == Role::kTalkId ? "" : table_.note(table_row, column);
  return own.empty() ? name_of_(column, value) : own;
}

std::string TableView::note(uint32_t row, uint32_t column) const {
  return note_on(cell(row, column), rows_[row], column);
}

std::optional<uint32_t> TableView::position_of(uint32_t table_row) const {
  const auto found = std::ranges::find(rows_, table_row);
  if (found == rows_.end()) return {};
  return static_cast<uint32_t>(found - rows_.begin());
}

Status TableView::prepare_filter() {
  if (!folded_starts_.empty()) return {};
  std::string folded;
  std::vector<uint32_t> starts = {0};
  for (uint32_t row = 0; row < table_.row_count(); ++row) {
    for (uint32_t column = 0; column < columns_.size(); ++column) {
      const Value value = table_.cell(row, column);
      append_without_marks(folded, to_text(value));
      if (const std::string note = note_on(value, row, column); !note.empty()) {
        append_without_marks(folded += kValueEnd, note);
      }
      folded += kCellEnd;
      TRY(check_fits_in_memory(folded.size()));
    }
    starts.push_back(static_cast<uint32_t>(folded.size()));
  }
  folded_ = std::move(folded);
  folded_starts_ = std::move(starts);
  return {};
}

Status TableView::sort(const TableQuery& query) {
  std::vector<SortKey> keys(sorted_.size());
  uint64_t held = 0;
  for (uint32_t row = 0; query.sort_column && row < keys.size(); ++row) {
    keys[row] = sort_key(table_.cell(row, *query.sort_column));
    TRY(check_fits_in_memory(held += keys[row].word.size()));
  }
  sort_by(sorted_, [&](uint32_t left, uint32_t right) {
    const SortKey& a = keys[left];
    const SortKey& b = keys[right];
    if ((a.rank == SortKey::kEmpty) != (b.rank == SortKey::kEmpty)) return b.rank == SortKey::kEmpty;
    if (a.rank != b.rank) return (a.rank < b.rank) != query.descending;
    if (a.number != b.number) return (a.number < b.number) != query.descending;
    const int order = a.word.compare(b.word);
    return order == 0 ? left < right : (order < 0) != query.descending;
  });
  return {};
}

Status TableView::select(const TableQuery& query) {
  if (query == query_) return {};
  if (query.sort_column >= columns_.size()) return fail(ErrorKind::kInvalid, "there is no column ", *query.sort_column);
  const std::vector<Term> terms = parse_filter(query.filter, columns_);
  if (!terms.empty()) TRY(prepare_filter());
  if (query.sort_column != query_.sort_column || query.descending != query_.descending) TRY(sort(query));
  query_ = query;
  rows_.clear();
  for (const uint32_t row : sorted_) {
    const auto is_in_row = [&](const Term& term) {
      return matches(
          std::string_view(folded_).substr(folded_starts_[row], folded_starts_[row + 1] - folded_starts_[row]), term);
    };
    if (std::ranges::all_of(terms, is_in_row)) rows_.push_back(row);
  }
  return {};
}

}  // namespace erfscope
