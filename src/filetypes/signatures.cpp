#include "filetypes/signatures.h"

#include <algorithm>
#include <array>

#include "base/strings.h"
#include "text/text_file.h"

namespace erfscope {
namespace {

using namespace std::string_view_literals;

constexpr auto kSignatures = std::to_array<Signature>({
    {"Rar!\x1A\x07", "rar", "RAR archive"},
    {"7z\xBC\xAF\x27\x1C", "7z", "7-Zip archive"},
    {"\x1F\x8B\x08", "gz", "gzip archive"},
    {"BSA\0"sv, "bsa", "Bethesda BSA archive"},
    {"BIFFV1", "bif", "BioWare BIF archive"},
    {"\x89PNG", "png", "PNG picture"},
    {"\xFF\xD8\xFF", "jpg", "JPEG picture"},
    {"GIF8", "gif", "GIF picture"},
    {"%PDF-", "pdf", "PDF document"},
    {"\xD0\xCF\x11\xE0", "xls", "Microsoft Office document"},
    {"MZ\x90\0"sv, "exe", "Windows program"},
    {"OggS", "ogg", "Vorbis sound"},
    {"RIFF", "wav", "RIFF sound or video"},
    {"FSB4", "fsb", "FMOD sound bank"},
    {"BKHD", "bnk", "Wwise sound bank"},
    {"BIKi", "bik", "Bink movie"},
    {"GFX\x08", "gfx", "Scaleform interface"},
    {"CFX\x08", "gfx", "Scaleform interface"},
    {"DDS ", "dds", "DDS texture"},
    {"NCS V1.0", "ncs", "compiled script"},
    {"E\0R\0F\0 \0V\0"sv, "erf", "Dragon Age archive"},
    {"PK\x03\x04", "zip", "ZIP archive"},
});

std::string gff_extension(std::string_view content_type) {
  static constexpr auto kRenamed = std::to_array<std::pair<std::string_view, std::string_view>>({{"G2DA", "gda"},
                                                                                                 {"MESH", "msh"},
                                                                                                 {"CONV", "cnv"},
                                                                                                 {"PLOT", "plo"},
                                                                                                 {"PLTS", "plo"},
                                                                                                 {"SAVE", "das"},
                                                                                                 {"ANBT", "anb"}});
  for (const auto& [type, extension] : kRenamed) {
    if (type == content_type) return std::string(extension);
  }
  const std::string extension = lower(trim(content_type));
  const bool is_word = std::ranges::all_of(extension, [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z'); });
  return is_word && extension.size() == 3 ? extension : "gff";
}

}  // namespace

const Signature* find_signature(ByteView start) {
  for (const Signature& signature : kSignatures) {
    if (has_magic(start, signature.magic)) return &signature;
  }
  return nullptr;
}

std::string describe_start(ByteView start) {
  if (start.empty()) return "it is empty (0 bytes)";
  if (const Signature* signature = find_signature(start)) return cat("it is a ", signature->format);
  if (has_magic(start, "GFF V4") || has_magic(start, "V3.", 4)) return "it is a GFF file";
  const std::string first = hex_bytes(start.first(std::min<size_t>(start.size(), 8)), " ");
  if (start.size() < 16) return cat("it ends after ", counted(start.size(), "byte"), ": ", first);
  return looks_like_text(start) ? "it is text" : cat("it begins with the bytes ", first);
}

std::string guess_extension(ByteView start) {
  if (const Signature* signature = find_signature(start)) return std::string(signature->extension);
  if (has_magic(start, "GFF V4") && start.size() >= 16) return gff_extension(as_text(start).substr(12, 4));
  if (has_magic(start, "V3.2", 4)) return gff_extension(as_text(start).substr(0, 4));
  if (!looks_like_text(start)) return {};
  return trim(TextFile(start).text()).starts_with('<') ? "xml" : "txt";
}

}  // namespace erfscope
