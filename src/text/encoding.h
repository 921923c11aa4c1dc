// Text encodings. Inside the library all text is valid UTF-8.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/bytes.h"

namespace erfscope {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

// A Windows code page number.
using CodePage = uint16_t;
inline constexpr CodePage kDos = 437;  // of names in old ZIP files
inline constexpr CodePage kWestern = 1252;
inline constexpr CodePage kUtf8 = 65001;

void append_utf8(std::string& out, char32_t character);
// Takes the first character off `text`, which is not empty. A stray byte gives kReplacementCharacter.
char32_t take_utf8(std::string_view& text);
bool is_utf8(std::string_view text);

std::string decode_utf16(ByteView bytes, Endian endian = Endian::kLittle);
Bytes encode_utf16(std::string_view text, Endian endian = Endian::kLittle);

std::string decode(ByteView bytes, CodePage page);
// Nothing if the code page lacks one of the characters.
std::optional<Bytes> encode(std::string_view text, CodePage page);
// For bytes of no declared encoding: UTF-8 where they are valid as such, else Windows-1252.
std::string decode_8_bit(ByteView bytes);

// The East Asian code pages are too large to ship, so the host lends its decoder.
using HostDecoder = std::function<std::string(ByteView, CodePage)>;
void set_host_decoder(HostDecoder decoder);

// Lower case for Latin, Greek and Cyrillic letters, for matching what people type.
char32_t fold_case(char32_t character);
std::string fold_case(std::string_view text);
void fold_case_into(std::string_view text, std::string& out);  // for loops: it reuses the buffer

}  // namespace erfscope
