// The fixed-size values that GFF3 and GFF4 have in common.
#pragma once

#include <string_view>

#include "shapes/value.h"

namespace erfscope {

enum class ScalarKind : uint8_t { kNone, kUnsigned, kSigned, kFloat, kFloats, kFixedPoint };

struct FieldType {
  std::string_view name;
  ScalarKind kind = ScalarKind::kNone;
  uint32_t size = 0;
};

inline constexpr double kFixedPointOne = 4096;

// `bytes` has the type's size.
Value decode_scalar(ScalarKind kind, ByteView bytes, Endian endian);

// Whether it has a NaN with other bits than those of padding.
bool has_odd_nan(const Value& value, ByteView bytes);

}  // namespace erfscope
