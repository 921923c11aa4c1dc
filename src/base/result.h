// Errors are values. A parser returns Result<T> and passes failures up with TRY.
#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/strings.h"

namespace erfscope {

enum class ErrorKind : uint8_t {
  kMalformed,      // the file breaks its format's rules
  kUnsupported,    // the file is sound, but not something that Erfscope reads
  kLimit,          // see limits.h
  kNeedsPassword,  // the archive is encrypted and not unlocked yet
  kWrongPassword,
  kNotFound,
  kInvalid,  // the request makes no sense for this file
  kIo,
};

// One pointer wide, which keeps every Result and every TRY small.
class Error {
 public:
  Error(ErrorKind kind, std::string message, std::optional<uint64_t> offset = {});
  Error(const Error& other);
  Error(Error&& other) noexcept;
  Error& operator=(const Error& other);
  Error& operator=(Error&& other) noexcept;
  ~Error();

  ErrorKind kind() const;
  const std::string& message() const;
  std::optional<uint64_t> offset() const;

  // Says where it happened: "entry 12 (sword.uti): ...".
  Error within(std::string_view context) const;

 private:
  struct Details;
  std::unique_ptr<Details> details_;
};

template <typename T>
using Result = std::expected<T, Error>;
using Status = Result<void>;
using Failure = std::unexpected<Error>;

Failure make_failure(ErrorKind kind, std::optional<uint64_t> offset, std::initializer_list<Piece> message);

template <typename... Parts>
Failure fail(ErrorKind kind, const Parts&... message) {
  return make_failure(kind, {}, {Piece(message)...});
}

// A fault of the file at a byte offset, which is added to the message.
template <typename... Parts>
Failure malformed_at(uint64_t offset, const Parts&... message) {
  return make_failure(ErrorKind::kMalformed, offset, {Piece(message)...});
}

template <typename T, typename... Parts>
Result<T> within(Result<T> result, const Parts&... context) {
  if (!result) return Failure(result.error().within(cat(context...)));
  return result;
}

}  // namespace erfscope

// The value of a Result, or an early return of its error. The counter lets one TRY stand inside another.
#define TRY(...) TRY_NUMBERED(__COUNTER__, __VA_ARGS__)
#define TRY_NUMBERED(number, ...) TRY_PASTED(number, __VA_ARGS__)
#define TRY_PASTED(number, ...)                                                         \
  ({                                                                                    \
    auto&& tried_##number = (__VA_ARGS__);                                              \
    if (!tried_##number) return ::erfscope::Failure(std::move(tried_##number).error()); \
    *std::move(tried_##number);                                                         \
  })
