// The app's icons as PNG, which installing needs. The drawing is that of web/public/icon.svg, on its grid of 64.
#include <algorithm>
#include <cmath>

#include "sample.h"
#include "shapes/image/image.h"

namespace erfscope::sample {
namespace {

float distance_to_line(float x, float y, std::array<float, 4> line) {
  const auto [x1, y1, x2, y2] = line;
  const float along =
      (((x - x1) * (x2 - x1)) + ((y - y1) * (y2 - y1))) / (((x2 - x1) * (x2 - x1)) + ((y2 - y1) * (y2 - y1)));
  const float share = std::clamp(along, 0.0F, 1.0F);
  return std::hypot(x - std::lerp(x1, x2, share), y - std::lerp(y1, y2, share));
}

float distance_to_lens(float x, float y) {
  return std::min({std::abs(std::hypot(x - 29, y - 29) - 15) - 2, distance_to_line(x, y, {40.5F, 40.5F, 50, 50}) - 3,
                   distance_to_line(x, y, {23, 23, 35, 23}) - 1.5F, distance_to_line(x, y, {23, 29, 31, 29}) - 1.5F,
                   distance_to_line(x, y, {23, 35, 35, 35}) - 1.5F});
}

float distance_to_tile(float x, float y) {
  return std::hypot(std::max(std::abs(x - 32) - 18, 0.0F), std::max(std::abs(y - 32) - 18, 0.0F)) - 14;
}

// A maskable icon fills its square, and keeps the drawing in the middle that every mask shows.
Bytes icon(uint32_t side, bool maskable) {
  const float unit = (maskable ? 80.0F : 64.0F) / static_cast<float>(side);
  const auto on_grid = [&](uint32_t pixel) {
    return 32 + ((static_cast<float>(pixel) + 0.5F - (static_cast<float>(side) / 2)) * unit);
  };
  const auto cover = [&](float distance) { return std::clamp(0.5F - (distance / unit), 0.0F, 1.0F); };
  Surface surface{side, side};
  for (uint32_t pixel = 0; pixel < side * side; ++pixel) {
    const float x = on_grid(pixel % side);
    const float y = on_grid(pixel / side);
    for (const float ground : {140.0F, 47.0F, 57.0F}) {
      surface.rgba.push_back(static_cast<uint8_t>(std::lerp(ground, 255.0F, cover(distance_to_lens(x, y)))));
    }
    surface.rgba.push_back(maskable ? 255 : static_cast<uint8_t>(255 * cover(distance_to_tile(x, y))));
  }
  return encode_png(std::move(surface));
}

}  // namespace

Files icon_files() {
  return {
      {"icon-192.png", icon(192, false)}, {"icon-512.png", icon(512, false)}, {"icon-maskable.png", icon(512, true)}};
}

}  // namespace erfscope::sample
