// Building and taking apart UTF-8 strings.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.h"

namespace erfscope {

// An argument of cat(): text, or an integer in decimal.
class Piece {
 public:
  Piece(std::string_view text) : text_(text) {}
  Piece(const std::string& text) : text_(text) {}
  Piece(const char* text) : text_(text) {}
  template <std::integral T>
    requires(!std::same_as<T, char> && !std::same_as<T, bool>)
  Piece(T number) : number_(static_cast<uint64_t>(number)), kind_(std::signed_integral<T> ? kSigned : kUnsigned) {}

  void append_to(std::string& out) const;

 private:
  enum Kind : uint8_t { kText, kSigned, kUnsigned };
  std::string_view text_;
  uint64_t number_ = 0;
  Kind kind_ = kText;
};

void append_pieces(std::string& out, std::initializer_list<Piece> pieces);

template <typename... Parts>
void append(std::string& out, const Parts&... parts) {
  append_pieces(out, {Piece(parts)...});
}

template <typename... Parts>
std::string cat(const Parts&... parts) {
  std::string out;
  append_pieces(out, {Piece(parts)...});
  return out;
}

std::string grouped(uint64_t number);                         // 40,000
std::string hex_digits(uint64_t number, int min_digits = 1);  // 9F00
std::string hex(uint64_t number);                             // 0x9F00
std::string hex_bytes(ByteView bytes, std::string_view separator = "");
std::string counted(uint64_t count, std::string_view one, std::string_view many = "");  // 1 row, 2 rows

constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool starts_character(char c) { return (static_cast<uint8_t>(c) & 0xC0) != 0x80; }  // of UTF-8
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// These know ASCII letters only, as the game does. See fold_case() for what people type.
std::string lower(std::string_view text);
bool equals_ignoring_case(std::string_view a, std::string_view b);
bool starts_with_ignoring_case(std::string_view text, std::string_view prefix);
bool ends_with_ignoring_case(std::string_view text, std::string_view suffix);

std::string_view trim(std::string_view text);
size_t count_of(std::string_view text, char character);
std::string_view until_nul(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> split_words(std::string_view text);
std::vector<std::string_view> split_lines(std::string_view text);  // at LF, CRLF or CR
// "a, b, c and 7 more"
std::string some_of(const std::vector<std::string>& parts);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

// `*` is any run and `?` any one character. The whole text must match, byte for byte.
bool matches_glob(std::string_view text, std::string_view pattern);

}  // namespace erfscope
