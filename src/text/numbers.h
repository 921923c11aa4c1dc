// Numbers to text and back, exactly and without regard to the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/bytes.h"

namespace erfscope {

// The shortest text that reads back as the same number; NaN, Infinity and -Infinity by name.
std::string shortest(float number);
std::string shortest(double number);
void append_shortest(std::string& out, float number);

// Each takes the whole text or nothing. Integers are decimal, or hex after 0x.
std::optional<uint64_t> parse_unsigned(std::string_view text);
std::optional<int64_t> parse_signed(std::string_view text);
std::optional<double> parse_double(std::string_view text);
std::optional<float> parse_float(std::string_view text);

// Two digits a byte, with any spaces between the bytes.
std::optional<Bytes> parse_hex_bytes(std::string_view text);

}  // namespace erfscope
