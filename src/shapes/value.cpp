#include "shapes/value.h"

#include "text/numbers.h"

namespace erfscope {

void append_text(std::string& out, const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) out += *text;
  if (const auto* number = std::get_if<int64_t>(&value)) Piece(*number).append_to(out);
  if (const auto* number = std::get_if<uint64_t>(&value)) Piece(*number).append_to(out);
  if (const auto* number = std::get_if<float>(&value)) append_shortest(out, *number);
  if (const auto* number = std::get_if<double>(&value)) out += shortest(*number);
  if (const auto* bytes = std::get_if<ByteView>(&value)) out += hex_bytes(*bytes);
  if (const auto* numbers = std::get_if<Floats>(&value)) {
    for (const float& number : *numbers) {
      if (&number != numbers->data()) out += ' ';
      append_shortest(out, number);
    }
  }
}

std::string to_text(const Value& value) {
  std::string text;
  append_text(text, value);
  return text;
}

std::string to_preview(const Value& value) {
  constexpr size_t kShownBytes = 16;
  constexpr size_t kShownText = 500;
  if (const auto* bytes = std::get_if<ByteView>(&value)) {
    return bytes->size() > kShownBytes ? hex_bytes(bytes->first(kShownBytes), " ") + " …" : hex_bytes(*bytes, " ");
  }
  std::string text = to_text(value);
  if (text.size() <= kShownText) return text;
  size_t end = kShownText;
  while (!starts_character(text[end])) --end;
  return text.substr(0, end) + "…";
}

std::optional<int64_t> to_integer(const Value& value) {
  if (const auto* number = std::get_if<int64_t>(&value)) return *number;
  if (const auto* number = std::get_if<uint64_t>(&value)) return static_cast<int64_t>(*number);
  return {};
}

std::optional<double> to_number(const Value& value) {
  if (const auto* number = std::get_if<int64_t>(&value)) return static_cast<double>(*number);
  if (const auto* number = std::get_if<uint64_t>(&value)) return static_cast<double>(*number);
  if (const auto* number = std::get_if<float>(&value)) return *number;
  if (const auto* number = std::get_if<double>(&value)) return *number;
  return {};
}

void write_value(Json& json, const Value& value) {
  constexpr double kLargestExact = 9007199254740991.0;
  if (std::holds_alternative<std::monostate>(value)) {
    json.null();
  } else if (const auto* floats = std::get_if<Floats>(&value)) {
    json.value(*floats);
  } else if (const auto* single = std::get_if<float>(&value)) {
    json.value(*single);
  } else if (const auto* twice = std::get_if<double>(&value)) {
    json.value(*twice);
  } else if (const auto number = to_number(value); number && *number >= -kLargestExact && *number <= kLargestExact) {
    json.raw(to_text(value));
  } else {
    json.value(to_text(value));
  }
}

}  // namespace erfscope
