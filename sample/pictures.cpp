#include "pictures.h"

#include <cmath>

#include "builders/texture_builder.h"

namespace erfscope::sample {
namespace {

using texture::Rgba;

constexpr Rgba kClear = {0, 0, 0, 0}, kIron = {58, 52, 50, 255}, kBrass = {205, 160, 70, 255};
constexpr Rgba kFlame = {255, 246, 200, 255}, kEmber = {240, 140, 40, 255};

Rgba blend(const Rgba& from, const Rgba& to, double amount) {
  Rgba mixed{};
  for (size_t channel = 0; channel < mixed.size(); ++channel) {
    mixed[channel] = static_cast<uint8_t>(std::lerp(from[channel], to[channel], std::clamp(amount, 0.0, 1.0)));
  }
  return mixed;
}

// `color_at` takes places from -1 to 1 from top to bottom. Four samples for each pixel smooth the edges.
Surface draw(uint32_t width, uint32_t height, Rgba (*color_at)(double x, double y)) {
  return texture::paint(width, height, [=](uint32_t x, uint32_t y) {
    const auto at = [&](double right, double down) {
      return color_at(((2 * (x + right)) - width) / height, ((2 * (y + down)) - height) / height);
    };
    return blend(blend(at(0.25, 0.25), at(0.75, 0.25), 0.5), blend(at(0.25, 0.75), at(0.75, 0.75), 0.5), 0.5);
  });
}

Rgba lantern_at(double x, double y) {
  const double side = std::abs(x);
  const double from_flame = std::hypot(x * 1.3, y - 0.2);
  if (std::abs(std::hypot(x, y + 0.7) - 0.16) < 0.04) return kBrass;
  if (y > -0.56 && y < -0.28 && side < (y + 0.66) * 1.3) return kIron;
  if (y > 0.66 && y < 0.8 && side < 0.46) return kIron;
  if (y >= -0.28 && y <= 0.66 && side < 0.38) return side > 0.31 ? kBrass : blend(kFlame, kEmber, from_flame * 2);
  return blend({240, 140, 40, 200}, {240, 140, 40, 0}, std::hypot(x, y - 0.1) / 0.9);
}

Rgba sword_at(double x, double y) {
  const double along = (x - y) / std::sqrt(2.0);
  const double across = (x + y) / std::sqrt(2.0);
  if (std::hypot(along + 1.05, across) < 0.11 || (std::abs(along + 0.58) < 0.06 && std::abs(across) < 0.36))
    return kBrass;
  if (along > -1 && along < -0.58 && std::abs(across) < 0.06) return {110, 66, 40, 255};
  if (along < -0.58 || std::abs(across) > std::min(0.12, (1.25 - along) * 0.45)) return kClear;
  return across < 0 ? Rgba{222, 230, 238, 255} : Rgba{140, 154, 172, 255};
}

Rgba marsh_at(double x, double y) {
  const double shore = 0.25;
  const double height = std::abs(y - shore);
  const double ripple = y > shore ? 0.03 * std::sin(y * 90) : 0;
  const double hills = 0.24 + (0.1 * std::sin((x * 2.1) + 1)) + (0.04 * std::sin((x + ripple) * 7));
  Rgba color = height < hills ? Rgba{22, 32, 40, 255} : blend({214, 140, 104, 255}, {30, 42, 78, 255}, height * 0.95);
  color = blend(kFlame, color, std::pow(std::hypot(x + ripple - 0.6, height - 0.1) * 4, 0.4));
  return y > shore ? blend(color, {14, 26, 40, 255}, 0.35) : color;
}

}  // namespace

Surface sword_icon() { return draw(64, 64, sword_at); }
Surface lantern_icon() { return draw(64, 64, lantern_at); }
Surface marsh_screenshot() { return draw(256, 144, marsh_at); }

}  // namespace erfscope::sample
