// An optional value that may be made only when it is first looked at.
#pragma once

#include <functional>
#include <optional>

namespace erfscope {

template <typename T>
class Lazy {
 public:
  Lazy() = default;
  Lazy(T value) : value_(std::move(value)) {}
  explicit Lazy(std::function<T()> make) : make_(std::move(make)) {}

  explicit operator bool() const { return value_ || make_; }
  const T& operator*() const { return value_ ? *value_ : value_.emplace(make_()); }
  const T* operator->() const { return &**this; }

 private:
  mutable std::optional<T> value_;
  std::function<T()> make_;
};

}  // namespace erfscope
