#include "formats/sheet/worksheet.h"

#include "base/byte_source.h"
#include "base/limits.h"

namespace erfscope {
namespace {

std::string column_letters(size_t column) {
  constexpr size_t kLetters = 26;
  const std::string last(1, static_cast<char>('A' + (column % kLetters)));
  return column < kLetters ? last : column_letters((column / kLetters) - 1) + last;
}

}  // namespace

Status SheetFiller::put(Worksheet& sheet, uint64_t row, uint64_t column, std::string text) {
  if (text.empty()) return {};
  const uint64_t width = row < sheet.rows.size() ? sheet.rows[static_cast<size_t>(row)].size() : 0;
  cells_ += std::max<uint64_t>(row + 1, sheet.rows.size()) - sheet.rows.size() + std::max(column + 1, width) - width;
  if (cells_ > limits::kSheetCells)
    return fail(ErrorKind::kLimit, "it has more than the limit of ", grouped(limits::kSheetCells), " cells");
  TRY(check_fits_in_memory(text_ += text.size()));
  if (row >= sheet.rows.size()) sheet.rows.resize(static_cast<size_t>(row) + 1);
  std::vector<std::string>& cells = sheet.rows[static_cast<size_t>(row)];
  // Rows are mostly as long as the one above.
  if (cells.empty() && row > 0) cells.reserve(std::min<size_t>(sheet.rows[static_cast<size_t>(row) - 1].size(), 64));
  if (column >= cells.size()) cells.resize(static_cast<size_t>(column) + 1);
  cells[static_cast<size_t>(column)] = std::move(text);
  return {};
}

std::string cell_name(size_t row, size_t column) { return cat(column_letters(column), row + 1); }

Grid as_grid(const Worksheet& sheet) {
  size_t width = 1;
  for (const std::vector<std::string>& row : sheet.rows) width = std::max(width, row.size());
  Grid grid;
  for (size_t column = 0; column < width; ++column) {
    const std::string_view name = sheet.rows.empty() ? "" : sheet.at(0, column);
    grid.headings.push_back({name.empty() ? column_letters(column) : std::string(name)});
  }
  for (size_t row = 1; row < sheet.rows.size(); ++row)
    grid.rows.emplace_back(sheet.rows[row].begin(), sheet.rows[row].end());
  return grid;
}

}  // namespace erfscope
