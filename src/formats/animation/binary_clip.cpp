#include "formats/animation/binary_clip.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "shapes/tree/field.h"

namespace erfscope {
namespace {

constexpr uint32_t kTrackNode = 4000;
constexpr uint32_t kTrackEncoding = 4001;
constexpr uint32_t kClipName = 4006;
constexpr uint32_t kClipLength = 4009;
constexpr uint32_t kClipIsAdditive = 4011;
constexpr uint32_t kKeyTime = 4035;

constexpr uint32_t kTracks = 4005;
constexpr uint32_t kKeys = 4004;
constexpr uint32_t kFirstValue = 4036;

enum Encoding : uint8_t { kRotation32 = 2, kRotation48, kRotation64, kTranslation = 6 };

// The lowest `width` bits, spread over ±1/√2.
float component(uint64_t bits, int width) {
  const uint64_t most = (uint64_t{1} << width) - 1;
  return static_cast<float>(((static_cast<double>(bits & most) / static_cast<double>(most)) - 0.5) *
                            std::numbers::sqrt2);
}

Quat complete(Vec3 stored, uint64_t left_out) {
  Floats parts = {stored.x, stored.y, stored.z};
  parts.insert(parts.begin() + static_cast<int>(left_out & 3), std::sqrt(std::max(0.0F, 1 - dot(stored, stored))));
  return {parts[3], vec3_at(parts)};
}

Floats read_key(const Field& key, int64_t encoding) {
  const auto word = [&key](uint32_t index) {
    return static_cast<uint64_t>(key[kFirstValue + index].integer().value_or(0));
  };
  Quat turn;
  switch (encoding) {
    case kRotation32: turn = unpack_rotation_32(word(0)); break;
    case kRotation48: turn = unpack_rotation_48(word(0), word(1), word(2)); break;
    case kRotation64: turn = unpack_rotation_64(word(0)); break;
    default: {
      Floats values;
      for (uint32_t index = 0; index < 4; ++index) {
        if (const auto value = key[kFirstValue + index].number()) values.push_back(static_cast<float>(*value));
      }
      return values;
    }
  }
  return {turn.x, turn.y, turn.z, turn.w};
}

void read_keys(Track& track, const Field& fields, float length, uint64_t& budget) {
  const int64_t encoding = fields[kTrackEncoding].integer().value_or(0);
  const Field keys = fields[kKeys].node().kind == NodeKind::kList ? fields[kKeys] : fields[kKeys][kKeys];
  track.width = encoding == kTranslation ? 3 : std::max<uint32_t>(read_key(keys.at(0), encoding).size(), 1);
  if (track.width == 3) track.kind = TrackKind::kVector;
  if (track.width == 4)
    track.kind = encoding >= kRotation32 && encoding <= kRotation64 ? TrackKind::kRotation : TrackKind::kColor;
  for (const Field key : keys) {
    if (budget <= key.size()) return;
    budget -= key.size() + 1;
    track.add_key(static_cast<float>(key[kKeyTime].number().value_or(0) / 65535) * length, read_key(key, encoding));
  }
}

}  // namespace

Quat unpack_rotation_32(uint32_t bits) {
  return complete({component(bits >> 22, 10), component(bits >> 12, 10), component(bits >> 2, 10)}, bits);
}

Quat unpack_rotation_48(uint16_t first, uint16_t second, uint16_t third) {
  return complete({component(first & ~1U, 16), component(second & ~1U, 16), component(third, 16)},
                  (2 * (first & 1U)) + (second & 1U));
}

Quat unpack_rotation_64(uint64_t bits) {
  return complete({component(bits >> 43, 21), component(bits >> 22, 21), component(bits >> 2, 20)}, bits);
}

CurveSet read_binary_clip(const Document& document, bool with_keys) {
  const Field root(*document.tree);
  CurveSet clip = {.name = root[kClipName].text(),
                   .length = static_cast<float>(root[kClipLength].number().value_or(0)),
                   .is_additive = root[kClipIsAdditive].integer().value_or(0) != 0};
  // Tracks can share one list of keys, and so describe far more than the file holds.
  uint64_t budget = document.tree->node_budget();
  for (const Field fields : root[kTracks]) {
    Track& track =
        clip.tracks.emplace_back(to_preview(fields[kTrackNode].value()), cat(kTracks, "/", fields.node().index));
    if (with_keys) read_keys(track, fields, clip.length, budget);
  }
  return clip;
}

}  // namespace erfscope
