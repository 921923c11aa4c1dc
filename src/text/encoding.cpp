#include "text/encoding.h"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cwctype>
#include <map>

#include "base/pulse.h"
#include "base/reader.h"

namespace erfscope {
namespace {

constexpr auto kCodePages = std::to_array<NamedCodePage>({
    {kUtf8, "utf-8", "Unicode", "utf8"},
    {kWestern, "windows-1252", "Western European", "cp1252 iso-8859-1 latin1 us-ascii"},
    {1250, "windows-1250", "Central European", "cp1250"},
    {1251, "windows-1251", "Cyrillic", "cp1251"},
    {866, "cp866", "Cyrillic, DOS", "ibm866"},
    {kDos, "cp437", "Western, DOS", "ibm437"},
    {932, "shift_jis", "Japanese", "cp932 shift-jis sjis"},
    {949, "euc-kr", "Korean", "cp949"},
    {936, "gbk", "Simplified Chinese", "cp936 gb2312"},
    {950, "big5", "Traditional Chinese", "cp950"},
});

// As both glibc and musl know it.
std::string iconv_name(CodePage page) {
  if (is_utf16(page)) return page == kUtf16Big ? "UTF-16BE" : "UTF-16LE";
  if (page == kUtf8 || page == 936 || page == 950) return std::string(name_of_code_page(page));
  return cat("CP", page);
}

// For a unit that iconv refuses. Windows reads the few bytes that its code pages leave unassigned as controls.
std::string stand_in(uint8_t byte, CodePage from, CodePage to) {
  if (is_utf16(to)) return to == kUtf16Big ? "\xFF\xFD" : "\xFD\xFF";
  std::string text;
  append_utf8(text, is_utf16(from) || is_east_asian(from) ? kReplacementCharacter : byte);
  return text;
}

std::string convert(std::string_view input, CodePage from, CodePage to) {
  constexpr size_t kMostGrowth = 3;
  static std::map<std::pair<CodePage, CodePage>, std::shared_ptr<void>> converters;
  std::shared_ptr<void>& converter = converters[{from, to}];
  if (!converter) converter.reset(iconv_open(iconv_name(to).c_str(), iconv_name(from).c_str()), iconv_close);

  std::string output;
  output.reserve(input.size());
  std::string room(std::min(input.size() * kMostGrowth, kBytesBetweenPulses), '\0');
  char* in = const_cast<char*>(input.data());
  for (size_t in_left = input.size(); in_left > 0;) {
    char* out = room.data();
    size_t out_left = room.size();
    const bool has_failed = iconv(converter.get(), &in, &in_left, &out, &out_left) == static_cast<size_t>(-1);
    const bool is_refused = has_failed && errno != E2BIG;
    output.append(room.data(), out);
    pulse(room.size() - out_left);
    if (!is_refused) continue;
    output += stand_in(static_cast<uint8_t>(*in), from, to);
    const size_t skipped = std::min<size_t>(in_left, is_utf16(from) ? 2 : 1);
    in += skipped;
    in_left -= skipped;
  }
  return output;
}

// Nearly all of a game's names and values are ASCII, and an install has millions.
std::optional<std::string> as_ascii(ByteView bytes, CodePage page) {
  if (!is_utf16(page)) return is_ascii(as_text(bytes)) ? std::optional<std::string>(as_text(bytes)) : std::nullopt;
  std::string narrow(bytes.size() / 2, '\0');
  uint16_t bits = 0;
  for (size_t at = 0; at < narrow.size(); ++at) {
    const auto stored = load<uint16_t>(bytes, 2 * at);
    const uint16_t unit = page == kUtf16Big ? std::byteswap(stored) : stored;
    bits |= unit;
    narrow[at] = static_cast<char>(unit);
  }
  return bits < 0x80 ? std::optional(std::move(narrow)) : std::nullopt;
}

// Each character's bytes. musl's iconv cannot write Korean or Chinese, so they are found by reading every sequence.
const std::map<char32_t, Bytes>& codes_of(CodePage page) {
  static std::map<CodePage, std::map<char32_t, Bytes>> known;
  std::map<char32_t, Bytes>& codes = known[page];
  if (!codes.empty()) return codes;
  const auto learn = [&](const Bytes& bytes) {
    const std::string decoded = decode(bytes, page);
    std::string_view rest = decoded;
    const char32_t character = take_utf8(rest);
    if (rest.empty() && character != kReplacementCharacter) codes.emplace(character, bytes);
  };
  for (uint32_t lead = 0; lead < 0x100; ++lead) learn({static_cast<uint8_t>(lead)});
  for (uint8_t lead = 0x81; lead < 0xFF && is_east_asian(page); ++lead) {
    for (uint8_t trail = 0x40; trail < 0xFF; ++trail) learn({lead, trail});
  }
  return codes;
}

size_t utf8_size(char32_t character) {
  std::array<uint8_t, 4> bytes{};
  return utf8proc_encode_char(static_cast<int32_t>(character), bytes.data());
}

}  // namespace

bool is_ascii(std::string_view text) {
  uint8_t bits = 0;
  for (const char c : text) bits |= static_cast<uint8_t>(c);
  return bits < 0x80;
}

std::string decode(ByteView bytes, CodePage page) {
  if (is_utf16(page)) bytes = bytes.first(bytes.size() - (bytes.size() % 2));
  if (std::optional<std::string> ascii = as_ascii(bytes, page)) return *std::move(ascii);
  // musl's iconv writes out of bounds when it turns invalid Korean into UTF-8 (CVE-2025-26519).
  if (page == 949) return convert(convert(as_text(bytes), page, kUtf16Big), kUtf16Big, kUtf8);
  // glibc's iconv lets numbers past the end of Unicode through as UTF-8.
  if (page != kUtf8) return convert(as_text(bytes), page, kUtf8);
  std::string valid;
  for (std::string_view text = as_text(bytes); !text.empty();) append_utf8(valid, take_utf8(text));
  return valid;
}

std::optional<Bytes> encode(std::string_view text, CodePage page) {
  if (page == kUtf8 || is_ascii(text)) return to_bytes(text);
  const std::map<char32_t, Bytes>& codes = codes_of(page);
  Bytes out;
  while (!text.empty()) {
    const auto code = codes.find(take_utf8(text));
    if (code == codes.end()) return {};
    out.insert(out.end(), code->second.begin(), code->second.end());
  }
  return out;
}

Bytes encode_utf16(std::string_view text, Endian endian) { return to_bytes(convert(text, kUtf8, utf16(endian))); }

Result<Bytes> encode_in_code_page(std::string_view text, CodePage page) {
  if (is_utf16(page)) return encode_utf16(text, page == kUtf16Big ? Endian::kBig : Endian::kLittle);
  if (std::optional<Bytes> bytes = encode(text, page)) return *std::move(bytes);
  std::string lacking;
  while (!text.empty() && encode(lacking, page)) {
    lacking.clear();
    append_utf8(lacking, take_utf8(text));
  }
  return fail(ErrorKind::kInvalid, "it is stored in Windows-", page,
              ", which lacks a character of this text: ", lacking);
}

std::span<const NamedCodePage> code_pages() { return kCodePages; }

Result<CodePage> code_page_named(std::string_view name) {
  const std::string wanted = lower(name);
  std::vector<std::string> names;
  for (const NamedCodePage& known : kCodePages) {
    if (known.name == wanted || std::ranges::contains(split_words(known.other_names), wanted)) return known.page;
    names.emplace_back(known.name);
  }
  return fail(ErrorKind::kInvalid, "the encodings are ", join(names, ", "), ", not \"", name, "\"");
}

std::string_view name_of_code_page(CodePage page) {
  const auto known = std::ranges::find(kCodePages, page, &NamedCodePage::page);
  return known == kCodePages.end() ? "" : known->name;
}

void append_utf8(std::string& out, char32_t character) {
  const auto number = static_cast<int32_t>(character);
  std::array<uint8_t, 4> bytes{};
  const auto size =
      utf8proc_encode_char(utf8proc_codepoint_valid(number) ? number : kReplacementCharacter, bytes.data());
  out += as_text(ByteView(bytes).first(size));
}

char32_t take_utf8(std::string_view& text) {
  int32_t character = 0;
  const auto size = utf8proc_iterate(as_bytes(text).data(), std::ssize(text), &character);
  text.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? static_cast<char32_t>(character) : kReplacementCharacter;
}

bool is_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  while (!text.empty()) {
    const size_t before = text.size();
    if (take_utf8(text) == kReplacementCharacter && before - text.size() == 1) return false;
    pulse(1);
  }
  return true;
}

char32_t fold_case(char32_t character) {
  if (character < 0x80) return static_cast<char32_t>(lower(static_cast<char>(character)));
  // By way of the capital, which both of Greek's small sigmas have.
  // The C library's tables take a twentieth of the download that utf8proc's would.
  static const locale_t kUnicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const auto folded = static_cast<char32_t>(towlower_l(towupper_l(character, kUnicode), kUnicode));
  return folded == character || utf8_size(folded) == utf8_size(character) ? folded : character;
}

void fold_case_into(std::string_view text, std::string& out) {
  if (is_ascii(text)) {
    for (char& c : out.assign(text)) c = lower(c);
    return;
  }
  out.clear();
  while (!text.empty()) append_utf8(out, fold_case(take_utf8(text)));
}

std::string fold_case(std::string_view text) {
  std::string out;
  fold_case_into(text, out);
  return out;
}

}  // namespace erfscope
