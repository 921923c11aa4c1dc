#include "formats/sheet/sheet_import.h"

#include <set>

#include "base/limits.h"
#include "base/reflection.h"
#include "formats/table/columns.h"
#include "formats/table/table_writer.h"
#include "formats/talk/talk_writer.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

constexpr std::string_view kLayouts =
#include "gda-layouts.tsv.inc"
    ;

bool is_blank(std::string_view cell) { return trim(cell).empty(); }

std::optional<SheetType> type_named(std::string_view cell) { return enumerator_named<SheetType>(lower(trim(cell))); }

class SheetImport {
 public:
  explicit SheetImport(const Worksheet& sheet) : sheet_(sheet) {}

  ImportedSheet table(const SheetTypes& types) {
    if (!find_names() || !read_columns(types)) return std::move(result_);
    if (result_.grid.headings[0].type != ColumnType::kInt) add_fault(names_, first_, "the column ID has to be int");
    read_rows();
    return std::move(result_);
  }

  ImportedSheet strings() {
    if (!find_names()) return std::move(result_);
    const std::vector<std::string>& names = sheet_.rows[names_];
    const auto text =
        std::ranges::find_if(names, [](std::string_view name) { return equals_ignoring_case(trim(name), "Text"); });
    places_ = {first_, text != names.end() ? static_cast<size_t>(text - names.begin()) : first_ + 1};
    if (is_blank(sheet_.at(names_, places_[1]))) add_fault(names_, places_[1], "the column Text is missing");
    result_.grid = empty_talk_grid();
    result_.columns = {{"ID", SheetType::kInt}, {"Text", SheetType::kString}};
    width_ = names.size();
    if (next_ < sheet_.rows.size() && type_named(sheet_.at(next_, first_))) ++next_;
    has_plain_texts_ = true;
    read_rows();
    return std::move(result_);
  }

 private:
  void add_fault(size_t row, size_t column, std::string message) {
    if (++result_.fault_count <= limits::kCellFaultsListed)
      result_.faults.push_back({cell_name(row, column), std::move(message)});
  }

  bool is_empty_row(size_t row) const { return std::ranges::all_of(sheet_.rows[row], is_blank); }

  bool find_names() {
    for (names_ = 0; names_ < sheet_.rows.size(); ++names_) {
      const std::vector<std::string>& cells = sheet_.rows[names_];
      first_ = static_cast<size_t>(std::ranges::find_if_not(cells, is_blank) - cells.begin());
      if (!equals_ignoring_case(trim(sheet_.at(names_, first_)), "ID")) continue;
      for (next_ = names_ + 1; next_ < sheet_.rows.size() && is_empty_row(next_);) ++next_;
      return true;
    }
    result_.faults.push_back({"", "no row begins with ID, which has to be the name of the first column"});
    ++result_.fault_count;
    return false;
  }

  SheetType guess(size_t place) const {
    SheetType type = SheetType::kInt;
    for (size_t row = next_; row < sheet_.rows.size() && type != SheetType::kString; ++row) {
      if (!parse_cell({.type = static_cast<ColumnType>(type)}, sheet_.at(row, place))) type = SheetType::kFloat;
      if (!parse_cell({.type = static_cast<ColumnType>(type)}, sheet_.at(row, place))) type = SheetType::kString;
    }
    return type;
  }

  std::optional<SheetType> type_of(size_t place, const SheetTypes& types, std::optional<size_t> type_row) const {
    if (result_.columns.size() < types.given.size()) return types.given[result_.columns.size()];
    if (type_row) return type_named(sheet_.at(*type_row, place));
    if (place == first_) return SheetType::kInt;
    const uint32_t hash =
        named_column(sheet_.at(names_, place), ColumnType::kString).value_or(Column()).hash.value_or(0);
    return (types.known ? types.known(hash) : std::nullopt).transform([](ColumnType type) {
      return static_cast<SheetType>(type);
    });
  }

  bool read_columns(const SheetTypes& types) {
    std::optional<size_t> type_row;
    if (next_ < sheet_.rows.size() && type_named(sheet_.at(next_, first_))) type_row = next_++;
    width_ = std::max(sheet_.rows[names_].size(), type_row ? sheet_.rows[*type_row].size() : 0);
    std::set<uint32_t> hashes;
    for (size_t place = first_; place < std::min<size_t>(width_, first_ + limits::kTableColumns + 1); ++place) {
      const std::string_view name = trim(sheet_.at(names_, place));
      if (name.empty() && (!type_row || type_named(sheet_.at(*type_row, place)) != SheetType::kComment))
        nameless_.push_back(place);
      if (name.empty()) continue;
      const std::optional<SheetType> type = type_of(place, types, type_row);
      result_.columns.push_back({std::string(name), type, type ? *type : guess(place)});
      if (!type && type_row) {
        add_fault(*type_row, place,
                  cat("\"", sheet_.at(*type_row, place), "\" is none of the types ",
                      join(enumerator_names<SheetType>(), ", ")));
      } else if (!type) {
        add_fault(names_, place, cat("the type of ", name, " is not known"));
      }
      if (type == SheetType::kComment && place != first_) continue;
      const Column column =
          named_column(name, static_cast<ColumnType>(result_.columns.back().guess)).value_or(Column());
      if (!hashes.insert(column.hash.value_or(0)).second)
        add_fault(names_, place, cat("an earlier column is called ", name, " too"));
      result_.grid.headings.push_back(column);
      places_.push_back(place);
    }
    if (types.given.empty() || types.given.size() == result_.columns.size()) return true;
    add_fault(
        names_, first_,
        cat("there are ", counted(types.given.size(), "type"), " for ", counted(result_.columns.size(), "column")));
    return false;
  }

  // Where the separator is a semicolon, the decimal mark is usually a comma. It is taken to be if a cell has one.
  Decimals decimals() const {
    for (size_t column = 0; sheet_.has_semicolons && column < places_.size(); ++column) {
      for (size_t row = next_; result_.grid.headings[column].type == ColumnType::kFloat && row < sheet_.rows.size();
           ++row) {
        if (sheet_.at(row, places_[column]).contains(',')) return Decimals::kComma;
      }
    }
    return Decimals::kEither;
  }

  void check_strays(size_t row) {
    const auto check = [&](size_t place) {
      if (!is_blank(sheet_.at(row, place)))
        add_fault(row, place, "it stands in no column. If it is part of a text, that text needs quotes around it");
    };
    for (size_t place = 0; place < first_; ++place) check(place);
    for (const size_t place : nameless_) check(place);
    for (size_t place = width_; place < sheet_.rows[row].size(); ++place) check(place);
  }

  void read_rows() {
    const Decimals marks = decimals();
    std::unordered_map<int64_t, size_t> rows_by_id;
    for (size_t row = next_; row < sheet_.rows.size(); ++row) {
      check_strays(row);
      if (std::ranges::all_of(places_, [&](size_t place) { return is_blank(sheet_.at(row, place)); })) continue;
      if (result_.grid.rows.size() * places_.size() > limits::kSheetCells)
        return add_fault(row, first_,
                         cat("the table has more than the limit of ", grouped(limits::kSheetCells), " cells"));
      std::vector<Value>& cells = result_.grid.rows.emplace_back();
      cells.reserve(places_.size());
      for (size_t column = 0; column < places_.size(); ++column) {
        const std::string_view text = sheet_.at(row, places_[column]);
        Result<Value> value = has_plain_texts_ && text == kNoValue && column > 0
                                  ? Value(std::string(text))
                                  : parse_cell(result_.grid.headings[column], text, marks);
        if (!value)
          add_fault(row, places_[column], cat(result_.grid.headings[column].name, ": ", value.error().message()));
        cells.push_back(value ? *std::move(value) : Value(std::string(text)));
      }
      const std::optional<int64_t> id = to_integer(cells[0]);
      if (is_blank(sheet_.at(row, first_)) || trim(sheet_.at(row, first_)) == kNoValue) {
        add_fault(row, first_, "the row has no id");
      } else if (id && !rows_by_id.emplace(*id, row).second) {
        add_fault(row, first_, cat("the id ", *id, " is in ", cell_name(rows_by_id[*id], first_), " too"));
      }
    }
    result_.grid.sort_by_id();
  }

  const Worksheet& sheet_;
  ImportedSheet result_;
  size_t names_ = 0;  // the row
  size_t next_ = 0;   // the first row that has not been read
  size_t first_ = 0;  // the column ID
  size_t width_ = 0;
  std::vector<size_t> places_;  // of the table's columns in the sheet
  std::vector<size_t> nameless_;
  bool has_plain_texts_ = false;
};

}  // namespace

Status ImportedSheet::check() const {
  constexpr size_t kNamed = 10;
  std::vector<std::string> lines;
  for (const CellFault& fault : std::span(faults).first(std::min(faults.size(), kNamed)))
    lines.push_back(fault.cell.empty() ? fault.message : cat("cell ", fault.cell, ": ", fault.message));
  if (fault_count > lines.size()) lines.push_back(cat("and ", grouped(fault_count - lines.size()), " more"));
  return lines.empty() ? Status() : fail(ErrorKind::kInvalid, join(lines, "; "));
}

ImportedSheet import_table(const Worksheet& sheet, const SheetTypes& types) { return SheetImport(sheet).table(types); }

ImportedSheet import_strings(const Worksheet& sheet) { return SheetImport(sheet).strings(); }

Worksheet worksheet_of_2da(const Table& table) {
  const std::vector<Column>& columns = table.columns();
  const uint32_t first = columns.size() > 1 && equals_ignoring_case(columns[1].name, "ID") ? 1 : 0;
  Worksheet sheet{.rows = {{"ID"}}};
  for (uint32_t column = first + 1; column < columns.size(); ++column) sheet.rows[0].push_back(columns[column].name);
  for (uint32_t row = 0; row < table.row_count(); ++row) {
    std::vector<std::string>& cells = sheet.rows.emplace_back();
    for (uint32_t column = first; column < columns.size(); ++column) cells.push_back(to_text(table.cell(row, column)));
  }
  return sheet;
}

std::optional<ColumnType> built_in_column_type(std::string_view table, uint32_t hash) {
  for (const std::string_view line : split_lines(kLayouts)) {
    const std::vector<std::string_view> cells = split(line, '\t');
    if (cells.size() < 2 || !matches_glob(lower(table), cells[0])) continue;
    for (const std::string_view column : split_words(cells[1])) {
      const std::vector<std::string_view> parts = split(column, ':');
      if (gda_column_hash(parts[0]) == hash) return enumerator_named<ColumnType>(parts[1]);
    }
  }
  return {};
}

}  // namespace erfscope
