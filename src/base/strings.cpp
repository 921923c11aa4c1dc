#include "base/strings.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/pulse.h"

namespace erfscope {
namespace {

constexpr std::string_view kHexDigits = "0123456789ABCDEF";

}  // namespace

void Piece::append_to(std::string& out) const {
  if (kind_ == kText) {
    out += text_;
    return;
  }
  const bool negative = kind_ == kSigned && static_cast<int64_t>(number_) < 0;
  if (negative) out += '-';
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + 20, negative ? 0 - number_ : number_).ptr;
  // Appending a few bytes is a call out of WebAssembly, and most numbers have one or two digits.
  for (const char* digit = digits.data(); digit != end; ++digit) out += *digit;
}

void append_pieces(std::string& out, std::initializer_list<Piece> pieces) {
  for (const Piece& piece : pieces) piece.append_to(out);
}

std::string grouped(uint64_t number) {
  std::string text = cat(number);
  for (size_t at = text.size(); at > 3; at -= 3) text.insert(at - 3, 1, ',');
  return text;
}

std::string hex_digits(uint64_t number, int min_digits) {
  std::string text;
  for (int written = 0; number != 0 || written < min_digits; ++written, number >>= 4) text += kHexDigits[number & 15];
  std::ranges::reverse(text);
  return text;
}

std::string hex(uint64_t number) { return "0x" + hex_digits(number); }

std::string hex_bytes(ByteView bytes, std::string_view separator) {
  std::string text;
  for (const uint8_t byte : bytes) {
    if (!text.empty()) text += separator;
    text += kHexDigits[byte >> 4];
    text += kHexDigits[byte & 15];
  }
  return text;
}

std::string counted(uint64_t count, std::string_view one, std::string_view many) {
  if (count == 1) return cat("1 ", one);
  return many.empty() ? cat(grouped(count), " ", one, "s") : cat(grouped(count), " ", many);
}

std::string lower(std::string_view text) {
  std::string out(text);
  for (char& c : out) c = lower(c);
  return out;
}

bool equals_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return lower(x) == lower(y); });
}

bool starts_with_ignoring_case(std::string_view text, std::string_view prefix) {
  return equals_ignoring_case(text.substr(0, prefix.size()), prefix);
}

bool ends_with_ignoring_case(std::string_view text, std::string_view suffix) {
  if (text.size() < suffix.size()) return false;
  // From the end, where extensions differ soonest.
  for (size_t back = 1; back <= suffix.size(); ++back) {
    if (lower(text[text.size() - back]) != lower(suffix[suffix.size() - back])) return false;
  }
  return true;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

size_t count_of(std::string_view text, char character) {
  size_t count = 0;
  while (!text.empty()) count += std::ranges::count(take_piece(text), character);
  return count;
}

std::string_view until_nul(std::string_view text) { return text.substr(0, text.find('\0')); }

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
  }
  return words;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find_first_of("\r\n")));
    text.remove_prefix(lines.back().size());
    pulse(lines.back().size() + 1);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(1, text.size()));
  }
  return lines;
}

std::string some_of(const std::vector<std::string>& parts) {
  constexpr size_t kMost = 10;
  if (parts.size() <= kMost) return join(parts, ", ");
  return cat(join({parts.begin(), parts.begin() + kMost}, ", "), " and ", grouped(parts.size() - kMost), " more");
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string out;
  for (const std::string& part : parts) append(out, &part == parts.data() ? "" : separator, part);
  return out;
}

bool matches_glob(std::string_view text, std::string_view pattern) {
  const auto next_character = [&](size_t at) {
    for (++at; at < text.size() && !starts_character(text[at]);) ++at;
    return at;
  };
  size_t t = 0;
  size_t p = 0;
  size_t star = std::string_view::npos;
  size_t star_text = 0;
  while (t < text.size()) {
    if (p < pattern.size() && pattern[p] == '*') {
      star = ++p;
      star_text = t;
    } else if (p < pattern.size() && (pattern[p] == '?' || pattern[p] == text[t])) {
      t = pattern[p++] == '?' ? next_character(t) : t + 1;
    } else if (star != std::string_view::npos) {
      p = star;
      t = star_text = next_character(star_text);
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', p) == std::string_view::npos;
}

}  // namespace erfscope
