// Emscripten's <charconv> cannot read floats, and its tables for writing them weigh 100 KB.
#include "text/numbers.h"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "base/strings.h"

namespace erfscope {
namespace {

// digits × 10^exponent
struct Decimal {
  uint64_t digits = 0;
  int exponent = 0;
};

template <std::floating_point T>
T read_c_string(const char* text, char** end) {
  if constexpr (std::same_as<T, float>) {
    return std::strtof(text, end);
  } else {
    return std::strtod(text, end);
  }
}

template <std::floating_point T>
Decimal decimal_by_printing(T number) {
  std::array<char, 32> buffer{};
  int decimals = 0;
  for (;; ++decimals) {
    (void)std::snprintf(buffer.data(), buffer.size(), "%.*e", decimals, static_cast<double>(number));
    if (read_c_string<T>(buffer.data(), nullptr) == number) break;
  }
  const std::string_view text = buffer.data();
  const size_t e = text.find('e');
  Decimal decimal{.exponent = static_cast<int>(parse_signed(text.substr(e + 1)).value_or(0)) - decimals};
  for (const char c : text.substr(0, e)) {
    if (is_digit(c)) decimal.digits = (decimal.digits * 10) + static_cast<uint64_t>(c - '0');
  }
  return decimal;
}

Decimal decimal_of(double number) { return decimal_by_printing(number); }

// Powers of ten up to 10^22 are exact doubles, so everyday floats need no printf.
Decimal decimal_of(float number) {
  if (number < 1e-12F || number > 1e7F) return decimal_by_printing(number);
  double scale = 1;
  for (int exponent = 0; exponent >= -22; --exponent, scale *= 10) {
    const double digits = std::nearbyint(number * scale);
    if (static_cast<float>(digits / scale) == number) return {static_cast<uint64_t>(digits), exponent};
  }
  return decimal_by_printing(number);
}

// The layout of JavaScript's numbers: an exponent only for the very large and the very small.
std::string lay_out(Decimal decimal) {
  for (; decimal.digits % 10 == 0; decimal.digits /= 10) ++decimal.exponent;
  std::string text = cat(decimal.digits);
  const int point = static_cast<int>(text.size()) + decimal.exponent;
  if (point > 21 || point < -5) {
    if (text.size() > 1) text.insert(1, ".");
    return cat(text, point > 0 ? "e+" : "e", point - 1);
  }
  if (decimal.exponent >= 0) return text.append(static_cast<size_t>(decimal.exponent), '0');
  if (point > 0) return text.insert(static_cast<size_t>(point), ".");
  return cat("0.", std::string(static_cast<size_t>(-point), '0'), text);
}

template <std::floating_point T>
std::string shortest_of(T number) {
  if (std::isnan(number)) return "NaN";
  const std::string sign = std::signbit(number) ? "-" : "";
  if (std::isinf(number)) return sign + "Infinity";
  return sign + (number == 0 ? "0" : lay_out(decimal_of(std::abs(number))));
}

template <std::floating_point T>
std::optional<T> parse_floating(std::string_view text) {
  if (text.empty() || is_space(text.front()) || text.find_first_of("xX(") != std::string_view::npos) return {};
  const std::string terminated(text);
  char* end = nullptr;
  const T number = read_c_string<T>(terminated.c_str(), &end);
  if (end != terminated.c_str() + terminated.size()) return {};
  return number;
}

}  // namespace

std::string shortest(float number) { return shortest_of(number); }
std::string shortest(double number) { return shortest_of(number); }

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

std::optional<double> parse_double(std::string_view text) { return parse_floating<double>(text); }
std::optional<float> parse_float(std::string_view text) { return parse_floating<float>(text); }

}  // namespace erfscope
