#include "text/json.h"

#include <algorithm>
#include <cmath>

#include "text/numbers.h"

namespace erfscope {

void Json::new_line() {
  constexpr size_t kDeepestIndent = 64;
  if (layout_ == Layout::kIndented) out_.append("\n").append(std::min(depth_, kDeepestIndent) * 2, ' ');
}

void Json::begin_item() {
  if (!after_key_ && depth_ > 0) {
    if (!first_) out_ += ',';
    new_line();
  }
  after_key_ = false;
  first_ = false;
}

Json& Json::open(char bracket) {
  begin_item();
  out_ += bracket;
  ++depth_;
  first_ = true;
  return *this;
}

Json& Json::close(char bracket) {
  --depth_;
  if (!first_) new_line();
  out_ += bracket;
  first_ = false;
  return *this;
}

Json& Json::key(std::string_view name) {
  value(name);
  out_ += layout_ == Layout::kIndented ? ": " : ":";
  after_key_ = true;
  return *this;
}

Json& Json::value(std::string_view text) {
  begin_item();
  out_ += '"';
  while (true) {
    const auto special =
        std::ranges::find_if(text, [](char c) { return c == '"' || c == '\\' || static_cast<uint8_t>(c) < 0x20; });
    out_ += std::string_view(text.begin(), special);
    if (special == text.end()) break;
    const size_t named = std::string_view("\"\\\n\r\t").find(*special);
    out_ += '\\';
    if (named == std::string_view::npos) {
      append(out_, "u", hex_digits(static_cast<uint8_t>(*special), 4));
    } else {
      out_ += std::string_view("\"\\nrt")[named];
    }
    text = {special + 1, text.end()};
  }
  out_ += '"';
  return *this;
}

Json& Json::value(float number) { return std::isfinite(number) ? raw(shortest(number)) : value(shortest(number)); }
Json& Json::value(double number) { return std::isfinite(number) ? raw(shortest(number)) : value(shortest(number)); }

Json& Json::raw(const Piece& json) {
  begin_item();
  json.append_to(out_);
  return *this;
}

}  // namespace erfscope
