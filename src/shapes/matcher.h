// What a search looks for: text without letter case, or a whole number.
#pragma once

#include <optional>
#include <string>

#include "shapes/value.h"

namespace erfscope {

class Matcher {
 public:
  explicit Matcher(std::string_view query);

  const std::string& folded() const { return folded_; }
  // The query's two's-complement bits, if it is an integer.
  std::optional<uint64_t> integer() const { return integer_; }
  std::optional<double> number() const { return number_; }
  float single() const { return single_; }  // the number as a 32-bit float

  bool matches_text(std::string_view text) const;
  // A number matches only as a whole: 80 does not find 180.
  bool matches(const Value& value) const;

 private:
  bool matches_float(float number) const { return number_ && single_ == number; }

  std::string folded_;
  bool is_negative_ = false;
  std::optional<uint64_t> integer_;
  std::optional<double> number_;
  float single_ = 0;
};

}  // namespace erfscope
