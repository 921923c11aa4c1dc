#include "shapes/text/text_rows.h"

#include <algorithm>

#include "base/strings.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

// The longest start of a text that has at most `size` bytes and ends with a whole character.
std::string_view whole_characters(std::string_view text, size_t size) {
  while (size < text.size() && !starts_character(text[size])) --size;
  return text.substr(0, size);
}

uint32_t width_of(std::string_view row) {
  uint32_t width = 0;
  for (const char c : row) {
    if (starts_character(c)) width += c == '\t' ? 4 : 1;
  }
  return width;
}

}  // namespace

TextRows::TextRows(const Text& text) : content_(text.content), colors_(color_text(text)) {
  uint32_t number = 0;
  for (std::string_view line : split_lines(content_)) {
    ++number;
    do {
      const std::string_view row = whole_characters(line, kLongestRow);
      rows_.push_back({static_cast<uint32_t>(row.data() - content_.data()), static_cast<uint32_t>(row.size()), number});
      widest_ = std::max(widest_, width_of(row));
      line.remove_prefix(row.size());
    } while (!line.empty());
  }
}

std::optional<uint32_t> TextRows::line(uint32_t row) const {
  if (row > 0 && rows_[row - 1].line == rows_[row].line) return {};
  return rows_[row].line;
}

uint32_t TextRows::row_of_line(uint32_t line) const {
  const auto row = static_cast<uint32_t>(std::ranges::lower_bound(rows_, line, {}, &Row::line) - rows_.begin());
  return row > 0 && row == size() ? row - 1 : row;
}

std::vector<TextRows::Span> TextRows::spans(uint32_t row) const {
  std::vector<Span> spans;
  const size_t end = rows_[row].start + rows_[row].size;
  for (size_t start = rows_[row].start, at = start; start < end; start = at) {
    while (at < end && colors_[at] == colors_[start]) ++at;
    spans.push_back({colors_[start], content_.substr(start, at - start)});
  }
  return spans;
}

std::vector<uint32_t> TextRows::find(std::string_view wanted) const {
  const std::string folded = fold_case(wanted);
  std::vector<uint32_t> found;
  for (uint32_t row = 0; row < size() && !folded.empty(); ++row) {
    // A match may begin in this piece of a long line and end in the next.
    const bool goes_on = row + 1 < size() && !line(row + 1);
    const size_t reach = rows_[row].size + (goes_on ? folded.size() - 1 : 0);
    if (fold_case(whole_characters(content_.substr(rows_[row].start), reach)).contains(folded)) found.push_back(row);
  }
  return found;
}

}  // namespace erfscope
