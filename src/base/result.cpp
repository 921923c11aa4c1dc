#include "base/result.h"

#include <array>

namespace erfscope {

struct Error::Details {
  ErrorKind kind;
  std::string message;
  std::optional<uint64_t> offset;
};

Error::Error(ErrorKind kind, std::string message, std::optional<uint64_t> offset)
    : details_(std::make_unique<Details>(kind, std::move(message), offset)) {}
Error::Error(const Error& other) : details_(std::make_unique<Details>(*other.details_)) {}
Error::Error(Error&& other) noexcept = default;
Error& Error::operator=(const Error& other) { return *this = Error(other); }
Error& Error::operator=(Error&& other) noexcept = default;
Error::~Error() = default;

ErrorKind Error::kind() const { return details_->kind; }
const std::string& Error::message() const { return details_->message; }
std::optional<uint64_t> Error::offset() const { return details_->offset; }

Error Error::within(std::string_view context) const { return {kind(), cat(context, ": ", message()), offset()}; }

Failure make_failure(ErrorKind kind, std::optional<uint64_t> offset, std::initializer_list<Piece> message) {
  std::string text;
  append_pieces(text, message);
  if (offset) append(text, " (at ", hex(*offset), ")");
  return Failure(Error(kind, std::move(text), offset));
}

}  // namespace erfscope
