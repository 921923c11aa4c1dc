#include "formats/gff/scalar_input.h"

#include <cmath>

#include "base/reader.h"
#include "base/writer.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

Bytes integer_bytes(uint64_t bits, size_t size, Endian endian) {
  Bytes bytes = Writer().u64(bits).take();
  bytes.resize(size);
  if (endian == Endian::kBig) std::ranges::reverse(bytes);
  return bytes;
}

Result<Bytes> encode_integer(bool is_signed, size_t size, Endian endian, std::string_view text) {
  const uint64_t largest = UINT64_MAX >> (64 - (size * 8) + (is_signed ? 1 : 0));
  const int64_t smallest = is_signed ? -static_cast<int64_t>(largest) - 1 : 0;
  if (const auto number = parse_unsigned(text); number && *number <= largest)
    return integer_bytes(*number, size, endian);
  if (const auto number = parse_signed(text); number && *number <= 0 && *number >= smallest) {
    return integer_bytes(static_cast<uint64_t>(*number), size, endian);
  }
  return fail(ErrorKind::kInvalid, "\"", text, "\" is not a whole number from ", smallest, " to ", largest);
}

std::string significant_digits(std::string_view number) {
  std::string digits(number.substr(0, number.find_first_of("eE")));
  std::erase_if(digits, [](char c) { return !is_digit(c); });
  digits.erase(digits.find_last_not_of('0') + 1);
  return digits.erase(0, digits.find_first_not_of('0'));
}

// 0.1 is fine for a float, because it reads back as 0.1. 16777217 is not.
template <std::floating_point T>
Result<T> checked_float(std::string_view text, std::optional<T> number) {
  if (!number) {
    return fail(ErrorKind::kInvalid, "\"", text, "\" is not a number",
                text.contains(',') ? ": write decimals with a point" : "");
  }
  const std::string digits = significant_digits(text);
  if (std::isinf(*number) && !digits.empty())
    return fail(ErrorKind::kInvalid, text, " is too large for a ", sizeof(T) * 8, "-bit float");
  const bool is_exact = digits == significant_digits(shortest(static_cast<double>(*number)));
  if (is_exact || digits == significant_digits(shortest(*number))) return *number;
  return fail(ErrorKind::kInvalid, "a ", sizeof(T) * 8, "-bit float cannot hold ", text, "; the nearest is ",
              shortest(*number));
}

Result<Bytes> encode_floats(ByteView old, Endian endian, std::string_view text) {
  std::string spaced(text);
  const size_t count = old.size() / 4;
  if (count > 1 && split(text, ',').size() == count) std::ranges::replace(spaced, ',', ' ');
  const std::vector<std::string_view> words = split_words(spaced);
  if (words.size() != count)
    return fail(ErrorKind::kInvalid, "it takes ", counted(count, "number"), ", not ", words.size());
  Bytes bytes = to_bytes(old);
  for (size_t i = 0; i < count; ++i) {
    // A NaN that is left alone keeps its bits.
    if (words[i] == shortest(load<float>(old, i * 4, endian))) continue;
    store(bytes, i * 4, TRY(checked_float(words[i], parse_float(words[i]))), endian);
  }
  return bytes;
}

Result<Bytes> encode_fixed_point(Endian endian, std::string_view text) {
  const double steps = TRY(checked_float(text, parse_double(text))) * kFixedPointOne;
  if (steps != std::floor(steps) || steps < INT32_MIN || steps > INT32_MAX) {
    return fail(ErrorKind::kInvalid, text, " is not a multiple of 1/4096 between -524288 and 524288");
  }
  return Writer(endian).i32(static_cast<int32_t>(steps)).take();
}

}  // namespace

Result<Bytes> encode_scalar(ScalarKind kind, ByteView old, Endian endian, std::string_view text) {
  text = trim(text);
  if (kind == ScalarKind::kFixedPoint) return encode_fixed_point(endian, text);
  if (kind == ScalarKind::kFloat && old.size() == 8)
    return Writer(endian).put(TRY(checked_float(text, parse_double(text)))).take();
  if (kind == ScalarKind::kFloat || kind == ScalarKind::kFloats) return encode_floats(old, endian, text);
  return encode_integer(kind == ScalarKind::kSigned, old.size(), endian, text);
}

Result<Bytes> scalar_bytes(const Branch& branch, const FieldType& type, Endian endian) {
  if (!branch.text) return Bytes(type.size);
  const bool has_bits = branch.exact.size() == type.size;
  if (has_bits && to_text(decode_scalar(type.kind, branch.exact, endian)) == *branch.text) return branch.exact;
  // So a NaN has the bits of padding, as those of real files have.
  Bytes old = has_bits ? branch.exact : Bytes(type.size, 0xFF);
  if (type.kind == ScalarKind::kFloat && *branch.text == "NaN") return old;
  return encode_scalar(type.kind, old, endian, *branch.text);
}

Result<Bytes> hex_input(std::string_view text) {
  if (std::optional<Bytes> bytes = parse_hex_bytes(text)) return *std::move(bytes);
  return fail(ErrorKind::kInvalid, "it takes bytes as pairs of hex digits");
}

}  // namespace erfscope
