#include "filetypes/signatures.h"

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "text/text_file.h"

namespace erfscope {
namespace {

std::string gff_extension(std::string_view content_type) {
  for (const FileType& type : file_types()) {
    if (std::ranges::contains(type.gff_types, content_type)) return std::string(type.extensions[0]);
  }
  const std::string extension = lower(trim(content_type));
  const bool is_word = std::ranges::all_of(extension, [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z'); });
  return is_word && extension.size() == 3 ? extension : "gff";
}

}  // namespace

bool has_tag(ByteView start, std::string_view tag, size_t offset) {
  return has_magic(start, tag, offset) && !looks_like_text(start);
}

const FileType* find_signature(ByteView start) {
  // A magic of nothing but letters and digits could begin a sentence.
  const auto is_wordlike = [](char c) {
    return c == ' ' || c == '.' || is_digit(c) || (lower(c) >= 'a' && lower(c) <= 'z');
  };
  for (const FileType& type : file_types()) {
    for (const std::string& magic : type.magics) {
      if (!has_magic(start, magic)) continue;
      if (!std::ranges::all_of(magic, is_wordlike) || has_tag(start, magic)) return &type;
    }
  }
  return nullptr;
}

std::string describe_start(ByteView start) {
  if (start.empty()) return "it is empty (0 bytes)";
  if (const FileType* type = find_signature(start)) return cat("it is a ", type->format);
  if (has_tag(start, "GFF V4") || has_tag(start, "V3.", 4)) return "it is a GFF file";
  const std::string first = hex_bytes(start.first(std::min<size_t>(start.size(), 8)), " ");
  if (start.size() < 16) return cat("it ends after ", counted(start.size(), "byte"), ": ", first);
  return looks_like_text(start) ? "it is text" : cat("it begins with the bytes ", first);
}

std::string guess_extension(ByteView start) {
  if (const FileType* type = find_signature(start)) return std::string(type->extensions[0]);
  if (has_tag(start, "GFF V4") && start.size() >= 16) return gff_extension(as_text(start).substr(12, 4));
  if (has_tag(start, "V3.2", 4)) return gff_extension(as_text(start).substr(0, 4));
  if (!looks_like_text(start)) return {};
  return trim(TextFile(start).text()).starts_with('<') ? "xml" : "txt";
}

}  // namespace erfscope
