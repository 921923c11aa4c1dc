#include "builders/animation_builder.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "builders/gff4_builder.h"
#include "text/numbers.h"

namespace erfscope::animation {
namespace {

// The largest component is left out, and has to be positive.
std::vector<gff4::Item> packed(Floats parts, Keys kind) {
  const auto largest = std::ranges::max_element(parts, {}, [](float part) { return std::abs(part); });
  const auto left_out = static_cast<uint64_t>(largest - parts.begin());
  const double sign = *largest < 0 ? -1 : 1;
  parts.erase(largest);
  const auto field = [&](size_t index, int width) {
    return static_cast<uint64_t>(std::lround(((sign * parts[index] / std::numbers::sqrt2) + 0.5) * ((1 << width) - 1)));
  };
  if (kind == Keys::kRotation32)
    return {gff4::u32((field(0, 10) << 22) | (field(1, 10) << 12) | (field(2, 10) << 2) | left_out)};
  if (kind == Keys::kRotation64)
    return {gff4::u64((field(0, 21) << 43) | (field(1, 21) << 22) | (field(2, 20) << 2) | left_out)};
  return {gff4::u16((field(0, 16) & ~1U) | (left_out >> 1)), gff4::u16((field(1, 16) & ~1U) | (left_out & 1)),
          gff4::u16(field(2, 16))};
}

gff4::Struct binary_key(const Floats& key, Keys kind, float length) {
  const Floats values(key.begin() + 1, key.end());
  std::vector<gff4::Item> items;
  for (const float value : values) items.push_back(gff4::f32(value));
  if (kind <= Keys::kRotation64) items = packed(values, kind);
  gff4::Struct fields = {"key ", {{4035, gff4::u16(static_cast<uint16_t>(std::lround(key[0] / length * 65535)))}}};
  for (uint32_t index = 0; index < items.size(); ++index) fields.fields.emplace_back(4036 + index, items[index]);
  return fields;
}

std::string source_of(Keys kind) {
  if (kind <= Keys::kRotation64) return "Quaternion";
  if (kind == Keys::kTranslation) return "Vector";
  return kind == Keys::kColor ? "Color4" : "Float32";
}

}  // namespace

Bytes ani(const std::string& name, const KeyedClip& clip) {
  std::vector<gff4::Struct> tracks;
  for (const KeyedTrack& track : clip.tracks) {
    std::vector<gff4::Struct> keys;
    keys.reserve(track.keys.size());
    for (const Floats& key : track.keys) keys.push_back(binary_key(key, track.kind, clip.length));
    tracks.push_back({"node",
                      {{4000, gff4::text(track.name)},
                       {4001, gff4::u8(static_cast<uint8_t>(track.kind))},
                       {4004, gff4::generic(gff4::in_place({"data", {{4004, gff4::structs(keys)}}}))}}});
  }
  return gff4::build({"ANI "}, {"ani ",
                                {{4005, gff4::structs(tracks)},
                                 {4006, gff4::text(name)},
                                 {4009, gff4::f32(clip.length)},
                                 {4011, gff4::u8(clip.is_additive ? 1 : 0)}}});
}

Bytes ani_xml(const std::string& name, const KeyedClip& clip) {
  std::string xml = cat("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Animation Name=\"", name, "\" Length=\"",
                        shortest(clip.length), "\" Additive=\"", clip.is_additive ? "True" : "False", "\">\n");
  for (const KeyedTrack& track : clip.tracks) {
    append(xml, "  <AnimationNode ExportName=\"", track.name, R"(" SourceType="KeyFrame" Source=")",
           source_of(track.kind), "\" Target=\"", source_of(track.kind), "\" Elements=\"", track.keys[0].size() - 1,
           "\">\n    <KeyFrame><![CDATA[");
    for (const Floats& key : track.keys) append(xml, to_text(key), "\n");
    xml += "]]></KeyFrame>\n  </AnimationNode>\n";
  }
  return to_bytes(xml + "</Animation>\n");
}

}  // namespace erfscope::animation
