#include "text/numbers.h"

#include <double-conversion/double-to-string.h>

#include <array>
#include <charconv>
#include <cstdlib>
#include <limits>

#include "base/strings.h"

namespace erfscope {
namespace {

using double_conversion::DoubleToStringConverter;

// The layout of JavaScript's numbers, with an exponent only for the very large and the very small, but -0 keeps its
// sign.
template <std::floating_point T>
void append_shortest_of(std::string& out, T number) {
  static const DoubleToStringConverter kPrinter(DoubleToStringConverter::EMIT_POSITIVE_EXPONENT_SIGN, "Infinity", "NaN",
                                                'e', -6, 21, 0, 0);
  std::array<char, 32> buffer{};
  double_conversion::StringBuilder text(buffer.data(), buffer.size());
  std::same_as<T, float> ? kPrinter.ToShortestSingle(static_cast<float>(number), &text)
                         : kPrinter.ToShortest(number, &text);
  out.append(buffer.data(), text.position());
}

template <std::floating_point T>
std::optional<T> parse_floating(std::string_view text) {
  // The C library takes more than is meant here: spaces in front, hex digits and a NaN's payload.
  const std::string word = lower(text);
  if (word.empty() || is_space(word[0]) || word.contains('x') || word.contains('(')) return {};
  char* end = nullptr;
  const auto number =
      static_cast<T>(std::same_as<T, float> ? std::strtof(word.c_str(), &end) : std::strtod(word.c_str(), &end));
  return end == word.c_str() + word.size() ? std::optional(number) : std::nullopt;
}

}  // namespace

void append_shortest(std::string& out, float number) {
  // Most floats of a game's files are whole, and the digits of those need no search.
  constexpr float kLargestExact = 1 << 24;
  const bool is_whole = !std::signbit(number) && number <= kLargestExact && std::trunc(number) == number;
  is_whole ? Piece(static_cast<uint32_t>(number)).append_to(out) : append_shortest_of(out, number);
}

std::string shortest(float number) {
  std::string text;
  append_shortest(text, number);
  return text;
}

std::string shortest(double number) {
  std::string text;
  append_shortest_of(text, number);
  return text;
}

std::optional<uint64_t> parse_unsigned(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  const bool is_hex = starts_with_ignoring_case(text, "0x");
  if (is_hex) text.remove_prefix(2);
  uint64_t number = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number, is_hex ? 16 : 10);
  if (error != std::errc() || end != last) return {};
  return number;
}

std::optional<int64_t> parse_signed(std::string_view text) {
  if (text.starts_with("-+")) return {};
  const bool negative = text.starts_with('-');
  const std::optional<uint64_t> size = parse_unsigned(text.substr(negative ? 1 : 0));
  if (!size || *size > uint64_t{std::numeric_limits<int64_t>::max()} + (negative ? 1 : 0)) return {};
  return static_cast<int64_t>(negative ? 0 - *size : *size);
}

std::optional<Bytes> parse_hex_bytes(std::string_view text) {
  Bytes bytes;
  for (text = trim(text); !text.empty(); text = trim(text.substr(2))) {
    const char* end = text.data() + std::min<size_t>(text.size(), 2);
    if (std::from_chars(text.data(), end, bytes.emplace_back(), 16).ptr != text.data() + 2) return {};
  }
  return bytes;
}

std::optional<double> parse_double(std::string_view text) { return parse_floating<double>(text); }
std::optional<float> parse_float(std::string_view text) { return parse_floating<float>(text); }

}  // namespace erfscope
