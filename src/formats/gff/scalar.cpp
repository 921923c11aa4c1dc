#include "formats/gff/scalar.h"

#include <cmath>

#include "base/reader.h"

namespace erfscope {
namespace {

uint64_t load_unsigned(ByteView bytes, Endian endian) {
  switch (bytes.size()) {
    case 1: return bytes[0];
    case 2: return load<uint16_t>(bytes, 0, endian);
    case 4: return load<uint32_t>(bytes, 0, endian);
    default: return load<uint64_t>(bytes, 0, endian);
  }
}

int64_t load_signed(ByteView bytes, Endian endian) {
  const size_t unused_bits = 64 - (bytes.size() * 8);
  return static_cast<int64_t>(load_unsigned(bytes, endian) << unused_bits) >> unused_bits;
}

}  // namespace

bool has_odd_nan(const Value& value, ByteView bytes) {
  const auto is_odd = [](double number, ByteView own) {
    return std::isnan(number) && std::ranges::any_of(own, [](uint8_t byte) { return byte != 0xFF; });
  };
  const auto* floats = std::get_if<Floats>(&value);
  for (size_t index = 0; floats != nullptr && index < floats->size(); ++index) {
    if (is_odd((*floats)[index], bytes.subspan(4 * index, 4))) return true;
  }
  return is_odd(to_number(value).value_or(0), bytes);
}

Value decode_scalar(ScalarKind kind, ByteView bytes, Endian endian) {
  switch (kind) {
    case ScalarKind::kUnsigned: return load_unsigned(bytes, endian);
    case ScalarKind::kSigned: return load_signed(bytes, endian);
    case ScalarKind::kFixedPoint: return static_cast<double>(load_signed(bytes, endian)) / kFixedPointOne;
    case ScalarKind::kFloat:
      return bytes.size() == 4 ? Value(load<float>(bytes, 0, endian)) : Value(load<double>(bytes, 0, endian));
    case ScalarKind::kFloats: {
      Floats floats(bytes.size() / 4);
      for (size_t i = 0; i < floats.size(); ++i) floats[i] = load<float>(bytes, i * 4, endian);
      return floats;
    }
    case ScalarKind::kNone: break;
  }
  return {};
}

}  // namespace erfscope
