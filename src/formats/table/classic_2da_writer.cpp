#include "base/writer.h"
#include "formats/table/classic_2da.h"
#include "formats/text_writer.h"

namespace erfscope {
namespace {

// The first column has no name.
std::vector<std::vector<std::string>> words_of(const Grid& grid) {
  std::vector<std::vector<std::string>> lines(1);
  for (const Column& column : grid.headings) lines[0].push_back(lines[0].empty() ? "" : column.name);
  for (const std::vector<Value>& row : grid.rows) {
    std::vector<std::string>& words = lines.emplace_back();
    for (const Value& cell : row) words.push_back(to_text(cell));
  }
  return lines;
}

// The version and the default value.
std::string lines_above_names(std::string_view text) {
  std::string above;
  for (const std::string_view line : split_lines(text)) {
    if (!trim(above).empty() && !trim(line).empty() && !starts_with_ignoring_case(trim(line), "DEFAULT:")) break;
    append(above, line, "\n");
  }
  return above;
}

Result<Bytes> write_text_2da(const Document& original, const Grid& grid) {
  constexpr size_t kGap = 3;
  for (const Diagnostic& fault : original.diagnostics.all())
    return fail(ErrorKind::kMalformed, fault.message, ". Mend that in the text first");
  std::vector<std::vector<std::string>> lines = words_of(grid);
  std::vector<size_t> widths(grid.headings.size());
  for (std::vector<std::string>& words : lines) {
    for (size_t column = 0; column < words.size(); ++column) {
      std::string& word = words[column];
      if (word.empty() && &word != lines[0].data()) word = kNoValue;
      if (word.find_first_of(" \t") != std::string::npos) word = cat("\"", word, "\"");
      widths[column] = std::max(widths[column], word.size() + kGap);
    }
  }
  std::string text = lines_above_names(original.text->content);
  for (const std::vector<std::string>& words : lines) {
    for (size_t column = 0; column < words.size(); ++column)
      text.append(words[column]).append(column + 1 < words.size() ? widths[column] - words[column].size() : 0, ' ');
    text += '\n';
  }
  return rewrite_text(original, text);
}

Result<Bytes> write_binary_2da(const Document& original, const Grid& grid) {
  const CodePage page = original.encoding.value_or(kWestern);
  const std::vector<std::vector<std::string>> lines = words_of(grid);
  Writer out;
  out.text("2DA V2.b\n");
  for (const std::string& name : std::span(lines[0]).subspan(1))
    out.bytes(TRY(encode_in_code_page(name, page))).u8('\t');
  out.u8(0).u32(grid.row_count());
  for (const std::vector<std::string>& words : std::span(lines).subspan(1))
    out.bytes(TRY(encode_in_code_page(words[0], page))).u8('\t');
  Writer pool;
  std::unordered_map<std::string, uint32_t> offsets;
  for (const std::vector<std::string>& words : std::span(lines).subspan(1)) {
    for (const std::string& word : std::span(words).subspan(1)) {
      const auto [known, is_new] = offsets.try_emplace(word, pool.size());
      if (is_new) pool.bytes(TRY(encode_in_code_page(word, page))).u8(0);
      out.u16(static_cast<uint16_t>(known->second));
    }
  }
  if (pool.size() > UINT16_MAX) return fail(ErrorKind::kLimit, "a binary 2DA has room for 65,535 bytes of text");
  return out.u16(static_cast<uint16_t>(pool.size())).bytes(pool.view()).take();
}

}  // namespace

Result<Bytes> rewrite_classic_2da(const Document& original, const Grid& grid) {
  return original.text ? write_text_2da(original, grid) : write_binary_2da(original, grid);
}

}  // namespace erfscope
