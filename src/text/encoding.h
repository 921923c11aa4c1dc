// Text encodings. Inside the library all text is valid UTF-8.
#pragma once

#include <optional>
#include <string>

#include "base/result.h"

namespace erfscope {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

// A Windows code page number.
using CodePage = uint16_t;
inline constexpr CodePage kDos = 437;  // of names in old ZIP files
inline constexpr CodePage kUtf16Little = 1200;
inline constexpr CodePage kUtf16Big = 1201;
inline constexpr CodePage kWestern = 1252;
inline constexpr CodePage kUtf8 = 65001;

constexpr CodePage utf16(Endian endian) { return endian == Endian::kBig ? kUtf16Big : kUtf16Little; }
constexpr bool is_utf16(CodePage page) { return page == kUtf16Little || page == kUtf16Big; }
constexpr bool is_east_asian(CodePage page) { return page >= 932 && page <= 950; }

// The one way from bytes to text. What the encoding does not allow becomes kReplacementCharacter.
std::string decode(ByteView bytes, CodePage page);
// For UTF-8 and the code pages. Nothing if one of the characters is lacking.
std::optional<Bytes> encode(std::string_view text, CodePage page);
Bytes encode_utf16(std::string_view text, Endian endian = Endian::kLittle);
// For any of them, with a message where a character is lacking.
Result<Bytes> encode_in_code_page(std::string_view text, CodePage page);

// Those that a user can choose for 8-bit text.
struct NamedCodePage {
  CodePage page;
  std::string_view name;
  std::string_view title;
  std::string_view other_names;
};
std::span<const NamedCodePage> code_pages();
Result<CodePage> code_page_named(std::string_view name);
std::string_view name_of_code_page(CodePage page);

void append_utf8(std::string& out, char32_t character);
// Takes the first character off `text`, which is not empty. A stray byte gives kReplacementCharacter.
char32_t take_utf8(std::string_view& text);
bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);

// One case for all, for matching what people type. A character keeps its length in bytes, so positions stay the same.
char32_t fold_case(char32_t character);
std::string fold_case(std::string_view text);
void fold_case_into(std::string_view text, std::string& out);  // for loops: it reuses the buffer

}  // namespace erfscope
