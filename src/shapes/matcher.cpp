#include "shapes/matcher.h"

#include <algorithm>
#include <cmath>

#include "text/encoding.h"
#include "text/numbers.h"

namespace erfscope {

Matcher::Matcher(std::string_view query) : folded_(fold_case(query)), is_negative_(query.starts_with('-')) {
  if (const std::optional<int64_t> negative = is_negative_ ? parse_signed(query) : std::nullopt) {
    integer_ = static_cast<uint64_t>(*negative);
  } else {
    integer_ = parse_unsigned(query);
  }
  // "nan" and "inf" are more often the starts of words.
  if (const std::optional<double> number = parse_double(query); number && std::isfinite(*number)) {
    number_ = number;
    single_ = parse_float(query).value_or(0);
  }
}

bool Matcher::matches_text(std::string_view text) const {
  if (!number_) return fold_case(text).contains(folded_);
  const std::string folded = fold_case(text);
  for (size_t at = folded.find(folded_); at != std::string::npos; at = folded.find(folded_, at + 1)) {
    if ((at == 0 || !is_digit(folded[at - 1])) && !is_digit(folded[at + folded_.size()])) return true;
  }
  return false;
}

bool Matcher::matches(const Value& value) const {
  if (const auto* text = std::get_if<std::string>(&value)) return matches_text(*text);
  if (const auto* number = std::get_if<uint64_t>(&value)) return !is_negative_ && integer_ == *number;
  if (const auto* number = std::get_if<int64_t>(&value)) {
    return is_negative_ == (*number < 0) && integer_ == static_cast<uint64_t>(*number);
  }
  if (const auto* number = std::get_if<float>(&value)) return matches_float(*number);
  if (const auto* number = std::get_if<double>(&value)) return number_ == *number;
  const auto* numbers = std::get_if<Floats>(&value);
  return numbers != nullptr && std::ranges::any_of(*numbers, [this](float number) { return matches_float(number); });
}

}  // namespace erfscope
