// Writes JSON, without a document in between.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.h"

namespace erfscope {

class Json {
 public:
  enum class Layout : uint8_t { kCompact, kIndented };
  explicit Json(Layout layout = Layout::kCompact) : layout_(layout) {}

  Json& begin_object() { return open('{'); }
  Json& end_object() { return close('}'); }
  Json& begin_array() { return open('['); }
  Json& end_array() { return close(']'); }
  Json& key(std::string_view name);

  Json& value(std::string_view text);
  Json& value(const char* text) { return value(std::string_view(text)); }
  Json& value(bool truth) { return raw(truth ? "true" : "false"); }
  // JSON has no NaN or infinity, so those are written as strings.
  Json& value(float number);
  Json& value(double number);
  template <std::integral T>
  Json& value(T number) {
    return raw(number);
  }
  template <typename T>
  Json& value(const std::vector<T>& items) {
    begin_array();
    for (const T& item : items) value(item);
    return end_array();
  }
  Json& null() { return raw("null"); }
  Json& raw(const Piece& json);

  template <typename T>
  Json& member(std::string_view name, const T& item) {
    return key(name).value(item);
  }
  // These two leave out what is absent, empty or false.
  template <typename T>
  Json& member(std::string_view name, const std::optional<T>& item) {
    return item ? member(name, *item) : *this;
  }
  template <typename T>
  Json& member_if_set(std::string_view name, const T& item) {
    return item == T() ? *this : member(name, item);
  }

  size_t size() const { return out_.size(); }
  std::string& written() { return out_; }
  std::string take() { return std::move(out_); }

 private:
  Json& open(char bracket);
  Json& close(char bracket);
  void begin_item();
  void new_line();

  std::string out_;
  Layout layout_;
  size_t depth_ = 0;
  bool first_ = true;
  bool after_key_ = false;
};

}  // namespace erfscope
