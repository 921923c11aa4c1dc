#include "shapes/snippet.h"

#include <algorithm>

#include "base/limits.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

// One backtick more than any run in the text.
std::string fence_for(std::string_view text, size_t shortest) {
  size_t run = 0;
  for (const char c : text) {
    run = c == '`' ? run + 1 : 0;
    shortest = std::max(shortest, run + 1);
  }
  return std::string(shortest, '`');
}

// A code span, because no escape keeps a bare address or an @name from becoming a link.
std::string markdown_cell(std::string_view text) {
  const auto is_inert = [](char c) {
    return is_digit(c) || (lower(c) >= 'a' && lower(c) <= 'z') || c == ' ' || c == ',';
  };
  if (std::ranges::all_of(text, is_inert)) return std::string(text);
  std::string inside;
  for (const char c : text) {
    // A backslash of the text must not use up the one that guards the bar.
    if (c == '|') inside += inside.ends_with('\\') ? "\u200B\\" : "\\";
    inside += c;
  }
  const std::string fence = fence_for(text, 1);
  const std::string_view gap = fence.size() > 1 || text.ends_with('\\') ? " " : "";
  return cat(fence, gap, inside, gap, fence);
}

size_t width_of(std::string_view text) { return static_cast<size_t>(std::ranges::count_if(text, starts_character)); }

std::string aligned(const Rows& rows) {
  constexpr size_t kWidestColumn = 60;
  std::vector<size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i)
      widths[i] = std::min(kWidestColumn, std::max(widths[i], width_of(one_line(row[i]))));
  }
  std::string text;
  for (const auto& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) {
      const std::string cell = one_line(row[i]);
      text.append(cell).append(widths[i] - std::min(widths[i], width_of(cell)) + 2, ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace

std::string one_line(std::string_view text) {
  std::string line;
  while (!text.empty()) {
    const char32_t c = take_utf8(text);
    if (c == '\n') {
      line += "\\n";
    } else if (c < 0x20 || (c >= 0x7F && c < 0xA0)) {
      if (c != '\r') append_utf8(line, c == '\t' ? U' ' : kReplacementCharacter);
    } else {
      append_utf8(line, c);
    }
  }
  return line;
}

std::string block_snippet(std::string_view text, Markup markup) {
  if (markup == Markup::kPlain) return std::string(text);
  if (markup == Markup::kMarkdown) return cat(fence_for(text, 3), "text\n", text, fence_for(text, 3), "\n");
  // BBCode has no escape. A zero-width space keeps a bracket from opening a tag.
  std::string guarded;
  for (size_t at = 0; at < text.size(); ++at) {
    guarded += text[at];
    if (text[at] == '[' && at + 1 < text.size() && !is_digit(text[at + 1]) && text[at + 1] != ']') guarded += "\u200B";
  }
  return cat("[code]\n", guarded, "[/code]\n");
}

std::string table_snippet(const Rows& rows, Markup markup) {
  if (markup != Markup::kMarkdown) return block_snippet(aligned(rows), markup);
  std::string text;
  for (const auto& row : rows) {
    for (const std::string& cell : row) append(text, "| ", markdown_cell(one_line(cell)), " ");
    text += "|\n";
    if (&row != rows.data()) continue;
    for (size_t i = 0; i < row.size(); ++i) text += "| --- ";
    text += "|\n";
  }
  return text;
}

Result<std::string> tree_snippet(const Tree& tree, const Node& start, std::string_view title, Markup markup) {
  std::string text;
  TRY(walk(tree, start, [&](Trail trail) {
    const Node& node = trail.back();
    const Value value = tree.own_value(node);
    text.append((trail.size() - 1) * 2, ' ');
    append(text, one_line(trail.size() == 1 ? title : label_of(node)), " (", one_line(node.type), ")");
    if (!std::holds_alternative<std::monostate>(value)) {
      append(text, " = ", one_line(std::holds_alternative<ByteView>(value) ? to_preview(value) : to_text(value)));
    }
    text += '\n';
    if (text.size() > limits::kClipboardBytes) return Step::kStop;
    return is_byte_list(node) ? Step::kSkip : Step::kEnter;
  }));
  if (text.size() > limits::kClipboardBytes)
    return fail(ErrorKind::kLimit, "that is too much for the clipboard: export it instead");
  return block_snippet(text, markup);
}

}  // namespace erfscope
