#include "formats/table/classic_2da.h"

#include "base/limits.h"
#include "base/reader.h"
#include "base/text_budget.h"
#include "formats/table/columns.h"
#include "shapes/table/built_table.h"
#include "text/numbers.h"
#include "text/res_name.h"
#include "text/text_file.h"

namespace erfscope {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::string_view kBinaryMagic = "2DA V2.b";

std::shared_ptr<BuiltTable> table_of(const Words& names, CodePage page) {
  std::vector<Column> columns = {{"Row", ColumnType::kInt}};
  for (const std::string_view name : names) {
    Column column = {decode(as_bytes(name), page), ColumnType::kInt};
    if (column_role(column) != Role::kTalkId) column.type = ColumnType::kString;
    column.role = column_role(column);
    columns.push_back(std::move(column));
  }
  return std::make_shared<BuiltTable>(std::move(columns));
}

// Only what reads back the same becomes a number, so that 007 and 1.50 stay as they are written.
Value cell_of(std::string_view stored, CodePage page) {
  if (stored.empty() || stored == kNoValue) return {};
  if (const auto number = parse_signed(stored); number && cat(*number) == stored) return *number;
  return decode(as_bytes(stored), page);
}

void finish(Document& document, std::shared_ptr<BuiltTable> table) {
  document.facts.add_count("rows", table->row_count());
  document.facts.add_count("columns", table->columns().size() - 1);
  document.table = std::move(table);
}

// Cells lie between spaces or tabs, unless they are in quotes.
Words split_cells(std::string_view line) {
  Words cells;
  for (line = trim(line); !line.empty();) {
    const bool is_quoted = line.starts_with('"');
    if (is_quoted) line.remove_prefix(1);
    cells.push_back(line.substr(0, line.find_first_of(is_quoted ? "\"" : " \t")));
    line = trim(line.substr(std::min(line.size(), cells.back().size() + 1)));
  }
  return cells;
}

Status read_text(Document& document) {
  const TextFile file = read_text_file(document);
  document.format = "2DA V2.0";
  document.text = Text{std::string(file.text())};
  std::shared_ptr<BuiltTable> table;
  bool is_after_version = false;
  uint32_t number = 0;
  for (const std::string_view line : split_lines(file.text())) {
    ++number;
    const Words cells = split_cells(line);
    if (cells.empty() || !std::exchange(is_after_version, true)) continue;
    if (!table && starts_with_ignoring_case(cells[0], "DEFAULT:")) {
      document.facts.add("default", std::string(trim(line.substr(line.find(':') + 1))));
      continue;
    }
    if (!table) {
      table = table_of(cells, kUtf8);
      continue;
    }
    const size_t width = table->columns().size();
    if (uint64_t{table->row_count()} * width > limits::tree_nodes(document.bytes.size()) / 4) {
      return fail(ErrorKind::kMalformed, "not shown as a table: its rows are far shorter than its ",
                  counted(width - 1, "column"));
    }
    if (cells.size() != width) {
      document.diagnostics.add({.severity = Severity::kWarning,
                                .message = cat("line ", number, " has ", counted(cells.size() - 1, "cell"), " for ",
                                               counted(width - 1, "column")),
                                .line = number});
    }
    for (size_t column = 0; column < width; ++column)
      table->add(column < cells.size() ? cell_of(cells[column], kUtf8) : Value());
  }
  if (!table) return fail(ErrorKind::kMalformed, "not shown as a table: the line of column names is missing");
  finish(document, std::move(table));
  return {};
}

// Takes text up to a separator, and the separator.
Result<std::string_view> take_until(Reader& in, char separator, std::string_view what) {
  const std::string_view rest = as_text(TRY(Reader(in).bytes(in.remaining())));
  const size_t size = rest.find(separator);
  if (size == std::string_view::npos) return malformed_at(in.position(), what, " runs past the end of the file");
  TRY(in.skip(size + 1));
  return rest.substr(0, size);
}

Status read_binary(Document& document) {
  document.format = kBinaryMagic;
  Reader in(document.bytes);
  TRY(take_until(in, '\n', "the version"));
  Words names = split(TRY(take_until(in, '\0', "the list of columns")), '\t');
  if (names.back().empty()) names.pop_back();
  const uint32_t rows = TRY(in.u32());
  TRY(in.expect(rows, 1 + (2 * uint64_t{names.size()}), "rows"));
  Words labels;
  while (labels.size() < rows) labels.push_back(TRY(take_until(in, '\t', "a row's label")));
  Reader offsets(TRY(in.bytes(2 * uint64_t{rows} * names.size())));
  TRY(in.skip(2));

  const CodePage page = choose_code_page(document);
  auto table = table_of(names, page);
  TextBudget budget(document.bytes.size());
  for (const std::string_view label : labels) {
    table->add(cell_of(label, page));
    for (size_t column = 0; column < names.size(); ++column) {
      Reader cell = in.at(in.position() + TRY(offsets.u16()));
      const std::string_view text =
          TRY(within(take_until(cell, '\0', "its text"), "row ", table->row_count(), ", column ", column + 1));
      TRY(budget.spend(text.size()));
      table->add(cell_of(text, page));
    }
  }
  finish(document, std::move(table));
  return {};
}

}  // namespace

bool is_classic_2da(const Document& document) {
  if (!document.format.empty()) return false;
  if (has_magic(document.bytes, kBinaryMagic))
    return as_text(document.bytes).contains('\0') || extension_of(document.name) == "2da";
  const TextFile start(ByteView(document.bytes).first(std::min<size_t>(document.bytes.size(), 64)));
  const Words lines = split_lines(trim(start.text()));
  const Words words = split_words(lines.empty() ? "" : lines[0]);
  // Only a table has nothing else in that line.
  const bool stands_alone = words.size() == 2 || (words.size() > 2 && extension_of(document.name) == "2da");
  return stands_alone && equals_ignoring_case(words[0], "2DA") && equals_ignoring_case(words[1], "V2.0");
}

Status read_classic_2da(Document& document) {
  return has_magic(document.bytes, kBinaryMagic) ? read_binary(document) : read_text(document);
}

}  // namespace erfscope
