#include "formats/sheet/csv.h"

#include "shapes/table/table_export.h"

namespace erfscope {
namespace {

constexpr std::string_view kSeparators = ",;\t|";

char find_separator(std::string_view text) {
  constexpr size_t kLookedAt = 64U << 10;
  const std::string_view start = text.substr(0, kLookedAt);
  for (std::string_view line : split_lines(start)) {
    line.remove_prefix(std::min(line.find_first_not_of(",;\t| \""), line.size()));
    const size_t after = line.find_first_not_of(" \"", 2);
    if (starts_with_ignoring_case(line, "ID") && after != std::string_view::npos && kSeparators.contains(line[after]))
      return line[after];
  }
  return std::ranges::max(kSeparators, {}, [&](char separator) { return std::ranges::count(start, separator); });
}

// `text` begins after the opening quote, and is left after the closing one.
std::optional<std::string> take_quoted(std::string_view& text) {
  std::string cell;
  for (size_t quote = 0; (quote = text.find('"')) != std::string_view::npos;) {
    cell += text.substr(0, quote);
    text.remove_prefix(quote + 1);
    if (!text.starts_with('"')) return cell;
    cell += '"';
    text.remove_prefix(1);
  }
  return {};
}

}  // namespace

Result<Worksheet> read_separated(std::string_view text, char separator, bool is_spaced) {
  Worksheet sheet{.has_semicolons = separator == ';'};
  SheetFiller filler;
  const auto ends_cell = [&](char c) { return c == separator || c == '\n' || c == '\r'; };
  for (size_t row = 0, column = 0; !text.empty();) {
    std::optional<std::string> cell = "";
    const size_t first = std::min(text.find_first_not_of(' '), text.size());
    const bool is_quoted = text.substr(first).starts_with('"');
    if (is_quoted) cell = take_quoted(text = text.substr(first + 1));
    if (!cell)
      return fail(ErrorKind::kMalformed, "cell ", cell_name(row, column), ": its opening quote is never closed");
    const std::string_view rest(text.begin(), std::ranges::find_if(text, ends_cell));
    if (is_quoted && !trim(rest).empty())
      return fail(ErrorKind::kMalformed, "cell ", cell_name(row, column),
                  ": text follows its closing quote. Inside quotes, a quote is written twice");
    if (!is_quoted) *cell = rest.substr(is_spaced && column > 0 && rest.starts_with(' ') ? 1 : 0);
    if (cell->starts_with('\'') && runs_as_formula(*cell)) cell->erase(0, 1);
    TRY(filler.put(sheet, row, column++, *std::move(cell)));
    text.remove_prefix(rest.size());
    if (!text.empty() && text[0] != separator) std::tie(row, column) = std::pair(row + 1, size_t{0});
    text.remove_prefix(std::min<size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
  }
  return sheet;
}

Result<Worksheet> read_csv(std::string_view text) {
  constexpr std::string_view kNamed = "sep=";
  // Some programs end a file with Ctrl+Z.
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  const bool is_named = starts_with_ignoring_case(text, kNamed) && text.size() > kNamed.size();
  const char separator = is_named ? text[kNamed.size()] : find_separator(text);
  if (is_named) text.remove_prefix(kNamed.size() + 1);
  // A space after the header's separator is the file's habit, and no part of the values.
  const std::string spaced = {'I', 'D', separator, ' '};
  return read_separated(text, separator, starts_with_ignoring_case(trim(text), spaced));
}

}  // namespace erfscope
