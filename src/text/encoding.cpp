#include "text/encoding.h"

#include <algorithm>
#include <unordered_map>

#include "base/reader.h"
#include "base/writer.h"

namespace erfscope {
namespace {

// The characters of bytes 0x80 to 0xFF.
constexpr std::u16string_view kUpper437 =
    u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
constexpr std::u16string_view kUpper1250 =
    u"€\u0081‚\u0083„…†‡\u0088‰Š‹ŚŤŽŹ\u0090‘’“”•–—\u0098™š›śťžź\u00A0ˇ˘Ł¤Ą¦§¨©Ş«¬\u00AD®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż"
    u"ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢßŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙";
constexpr std::u16string_view kUpper1251 =
    u"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\u0098™љ›њќћџ\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї"
    u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюя";
constexpr std::u16string_view kUpper1252 =
    u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ\u00A0¡¢£¤¥¦§¨©ª«¬\u00AD®¯°±²³´µ¶·¸¹º»¼½¾¿"
    u"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ";

std::u16string_view upper_half(CodePage page) {
  if (page == kDos) return kUpper437;
  if (page == 1250) return kUpper1250;
  if (page == 1251) return kUpper1251;
  return page == kWestern ? kUpper1252 : u"";
}

HostDecoder& host_decoder() {
  static HostDecoder decoder;
  return decoder;
}

bool is_ascii(std::string_view text) {
  uint8_t bits = 0;
  for (const char c : text) bits |= static_cast<uint8_t>(c);
  return bits < 0x80;
}

// Each character's bytes, the first in the low half. It is found by decoding every sequence.
std::unordered_map<char32_t, uint16_t> codes_of(CodePage page) {
  std::unordered_map<char32_t, uint16_t> codes;
  const auto learn = [&](uint32_t code, size_t length) {
    const std::array<uint8_t, 2> bytes = {static_cast<uint8_t>(code), static_cast<uint8_t>(code >> 8)};
    const std::string decoded = decode(ByteView(bytes).first(length), page);
    std::string_view rest = decoded;
    const char32_t character = rest.empty() ? kReplacementCharacter : take_utf8(rest);
    if (rest.empty() && character != kReplacementCharacter) codes.emplace(character, static_cast<uint16_t>(code));
  };
  for (uint32_t lead = 0; lead < 0x100; ++lead) learn(lead, 1);
  for (uint32_t lead = 0x81; lead < 0xFF && upper_half(page).empty(); ++lead) {
    for (uint32_t trail = 0x40; trail < 0xFF; ++trail) learn(lead | (trail << 8), 2);
  }
  return codes;
}

}  // namespace

void append_utf8(std::string& out, char32_t character) {
  if (character < 0x80) {
    out += static_cast<char>(character);
    return;
  }
  if ((character >= 0xD800 && character < 0xE000) || character > 0x10FFFF) character = kReplacementCharacter;
  const int tails = 1 + static_cast<int>(character >= 0x800) + static_cast<int>(character >= 0x10000);
  out += static_cast<char>((0xFF80U >> tails) | (character >> (6 * tails)));
  for (int tail = tails - 1; tail >= 0; --tail) out += static_cast<char>(0x80 | ((character >> (6 * tail)) & 0x3F));
}

char32_t take_utf8(std::string_view& text) {
  const auto lead = static_cast<uint8_t>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const size_t tails = static_cast<size_t>(std::countl_one(lead)) - 1;
  if (tails < 1 || tails > 3 || tails > text.size()) return kReplacementCharacter;
  char32_t character = lead & (0x3FU >> tails);
  for (const char c : text.substr(0, tails)) {
    if ((static_cast<uint8_t>(c) & 0xC0) != 0x80) return kReplacementCharacter;
    character = (character << 6) | (static_cast<uint8_t>(c) & 0x3FU);
  }
  static constexpr std::array<char32_t, 4> kSmallest = {0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character < 0xE000;
  if (character < kSmallest[tails] || character > 0x10FFFF || surrogate) return kReplacementCharacter;
  text.remove_prefix(tails);
  return character;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const size_t before = text.size();
    if (take_utf8(text) == kReplacementCharacter && before - text.size() == 1) return false;
  }
  return true;
}

std::string decode_utf16(ByteView bytes, Endian endian) {
  // Most text is ASCII from end to end, which is copied without a check of the string's room for each letter.
  std::string out(bytes.size() / 2, '\0');
  const uint8_t* lows = bytes.data() + (endian == Endian::kBig && !out.empty() ? 1 : 0);
  const uint8_t* highs = bytes.data() + (endian == Endian::kBig || out.empty() ? 0 : 1);
  char* letters = out.data();
  size_t ascii = 0;
  for (; ascii < bytes.size() / 2 && (highs[2 * ascii] | (lows[2 * ascii] & 0x80)) == 0; ++ascii) {
    letters[ascii] = static_cast<char>(lows[2 * ascii]);
  }
  out.resize(ascii);
  for (size_t at = 2 * ascii; at + 1 < bytes.size(); at += 2) {
    char32_t character = load<uint16_t>(bytes, at, endian);
    if ((character & 0xFC00) == 0xD800 && at + 3 < bytes.size()) {
      const char32_t low = load<uint16_t>(bytes, at + 2, endian);
      if ((low & 0xFC00) == 0xDC00) {
        character = 0x10000 + ((character & 0x3FF) << 10) + (low & 0x3FF);
        at += 2;
      }
    }
    append_utf8(out, character);
  }
  return out;
}

Bytes encode_utf16(std::string_view text, Endian endian) {
  Writer out(endian);
  while (!text.empty()) {
    const char32_t character = take_utf8(text);
    if (character >= 0x10000) out.u16(static_cast<uint16_t>(0xD800 + ((character - 0x10000) >> 10)));
    out.u16(static_cast<uint16_t>(character >= 0x10000 ? 0xDC00 + (character & 0x3FF) : character));
  }
  return out.take();
}

std::string decode(ByteView bytes, CodePage page) {
  std::string_view text = as_text(bytes);
  if (is_ascii(text)) return std::string(text);
  std::string out;
  if (page == kUtf8) {
    while (!text.empty()) append_utf8(out, take_utf8(text));
    return out;
  }
  const std::u16string_view upper = upper_half(page);
  if (upper.empty()) return host_decoder() ? host_decoder()(bytes, page) : decode(bytes, kWestern);
  for (const uint8_t byte : bytes) append_utf8(out, byte < 0x80 ? char32_t{byte} : char32_t{upper[byte - 0x80]});
  return out;
}

std::optional<Bytes> encode(std::string_view text, CodePage page) {
  if (page == kUtf8 || is_ascii(text)) return to_bytes(text);
  const auto codes = codes_of(page);
  Bytes out;
  while (!text.empty()) {
    const auto code = codes.find(take_utf8(text));
    if (code == codes.end()) return {};
    out.push_back(static_cast<uint8_t>(code->second));
    if (code->second > 0xFF) out.push_back(static_cast<uint8_t>(code->second >> 8));
  }
  return out;
}

std::string decode_8_bit(ByteView bytes) {
  return is_utf8(as_text(bytes)) ? std::string(as_text(bytes)) : decode(bytes, kWestern);
}

void set_host_decoder(HostDecoder decoder) { host_decoder() = std::move(decoder); }

char32_t fold_case(char32_t character) {
  if (character < 0x80) return static_cast<char32_t>(lower(static_cast<char>(character)));
  // Runs of capitals that lie a fixed distance from their small letters; at distance 1 the two alternate.
  struct Run {
    char32_t first, last;
    int32_t distance;
  };
  static constexpr auto kRuns = std::to_array<Run>({
      {0xC0, 0xD6, 32},    {0xD8, 0xDE, 32},     {0x100, 0x12E, 1},  {0x132, 0x136, 1},  {0x139, 0x147, 1},
      {0x14A, 0x176, 1},   {0x178, 0x178, -121}, {0x179, 0x17D, 1},  {0x218, 0x21A, 1},  {0x386, 0x386, 38},
      {0x388, 0x38A, 37},  {0x38C, 0x38C, 64},   {0x38E, 0x38F, 63}, {0x391, 0x3AB, 32}, {0x3C2, 0x3C2, 1},
      {0x400, 0x40F, 80},  {0x410, 0x42F, 32},   {0x460, 0x480, 1},  {0x48A, 0x4BE, 1},  {0x1E00, 0x1E94, 1},
      {0x1EA0, 0x1EFE, 1},
  });
  for (const Run& run : kRuns) {
    if (character < run.first) break;
    if (character <= run.last && (run.distance != 1 || (character - run.first) % 2 == 0)) {
      return character + static_cast<char32_t>(run.distance);
    }
  }
  return character;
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
