#include "formats/text_writer.h"

#include "base/writer.h"
#include "shapes/alignment.h"
#include "shapes/diff.h"

namespace erfscope {
namespace {

struct Line {
  std::string_view words;
  std::string_view end;  // only the last has none
};

std::vector<Line> lines_with_ends(std::string_view text) {
  std::vector<Line> lines;
  for (size_t end = 0; (end = text.find_first_of("\r\n")) != std::string_view::npos;) {
    lines.push_back({text.substr(0, end), text.substr(end, text.substr(end).starts_with("\r\n") ? 2 : 1)});
    text.remove_prefix(end + lines.back().end.size());
  }
  lines.push_back({text, ""});
  return lines;
}

std::vector<uint64_t> line_hashes(const std::vector<Line>& lines) {
  std::vector<uint64_t> hashes;
  for (const Line& line : lines) hashes.push_back(quick_hash(line.words));
  return hashes;
}

// Windows's, unless the file has more of another.
std::string_view usual_end(const std::vector<Line>& lines) {
  constexpr auto kEnds = std::to_array<std::string_view>({"\r\n", "\n", "\r"});
  return std::ranges::max(kEnds, {}, [&](std::string_view end) { return std::ranges::count(lines, end, &Line::end); });
}

std::string with_ends_of(std::string_view old_text, std::string_view text) {
  const std::vector<Line> old_lines = lines_with_ends(old_text);
  const std::vector<Line> lines = lines_with_ends(text);
  std::vector<bool> is_gone(old_lines.size());
  std::vector<bool> is_new(lines.size());
  for (const auto& [before, after, is_approximate] :
       align(line_hashes(old_lines), line_hashes(lines), [](uint32_t, uint32_t) { return 1.0F; })) {
    if (!after) is_gone[*before] = true;
    if (!before) is_new[*after] = true;
  }
  const std::string_view usual = usual_end(old_lines);
  std::string joined;
  size_t old = 0;
  for (size_t line = 0; line < lines.size(); ++line) {
    while (old < old_lines.size() && is_gone[old]) ++old;
    const std::string_view own = !is_new[line] && old < old_lines.size() ? old_lines[old++].end : "";
    append(joined, lines[line].words);
    if (line + 1 < lines.size()) joined += own.empty() ? usual : own;
  }
  return joined;
}

}  // namespace

Result<Bytes> rewrite_text(const Document& original, std::string_view text) {
  if (!can_write_text(original))
    return fail(ErrorKind::kUnsupported, original.name, " is not a text that can be edited");
  if (text.contains('\0')) return fail(ErrorKind::kInvalid, "a text cannot hold a NUL character");
  const TextFile file(original.bytes, original.text_page);
  const ByteView bytes = original.bytes;
  const ByteView mark = bytes.first(file.file_offset(0));
  const Bytes body = encode_in_code_page(file.text(), file.page()).value_or(Bytes());
  if (!has_magic(bytes, as_text(body), mark.size()) || (body.empty() && !file.text().empty())) {
    return fail(ErrorKind::kInvalid, "some of its bytes are not ", file.encoding(),
                ", and would be lost. Choose the encoding that it was saved in");
  }
  const Bytes changed = TRY(encode_in_code_page(with_ends_of(file.text(), text), file.page()));
  return Writer().bytes(mark).bytes(changed).bytes(bytes.subspan(mark.size() + body.size())).take();
}

}  // namespace erfscope
