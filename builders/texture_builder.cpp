#include "builders/texture_builder.h"

#include <bit>

#include "base/writer.h"

namespace erfscope::texture {
namespace {

using Block = std::array<Rgba, 16>;

Rgba pixel_at(const Surface& surface, uint32_t x, uint32_t y) {
  const size_t at = ((size_t{std::min(y, surface.height - 1)} * surface.width) + std::min(x, surface.width - 1)) * 4;
  return {surface.rgba[at], surface.rgba[at + 1], surface.rgba[at + 2], surface.rgba[at + 3]};
}

Surface halve(const Surface& large) {
  return paint(side_at_level(large.width, 1), side_at_level(large.height, 1), [&large](uint32_t x, uint32_t y) {
    Rgba mean{};
    for (size_t channel = 0; channel < 4; ++channel) {
      uint32_t sum = 0;
      for (uint32_t corner = 0; corner < 4; ++corner)
        sum += pixel_at(large, (2 * x) + (corner % 2), (2 * y) + (corner / 2))[channel];
      mean[channel] = static_cast<uint8_t>(sum / 4);
    }
    return mean;
  });
}

uint16_t to_565(const Rgba& color) { return ((color[0] >> 3) << 11) | ((color[1] >> 2) << 5) | (color[2] >> 3); }
int brightness(const Rgba& color) { return color[0] + color[1] + color[2]; }

// How many of `steps` steps `value` lies from `from` towards `to`.
int steps_between(int value, int from, int to, int steps) {
  return from == to ? 0 : ((2 * steps * std::abs(value - from)) + std::abs(to - from)) / (2 * std::abs(to - from));
}

void write_colors(Writer& out, const Block& block) {
  auto [second, first] = std::ranges::minmax(block, {}, brightness);
  if (to_565(first) < to_565(second)) std::swap(first, second);
  uint32_t indices = 0;
  for (size_t at = 0; at < block.size() && to_565(first) != to_565(second); ++at) {
    constexpr std::array<uint32_t, 4> kIndexOfStep = {0, 2, 3, 1};
    indices |= kIndexOfStep[steps_between(brightness(block[at]), brightness(first), brightness(second), 3)] << (2 * at);
  }
  out.u16(to_565(first)).u16(to_565(second)).u32(indices);
}

void write_alpha(Writer& out, const Block& block) {
  const auto [low, high] = std::ranges::minmax(block, {}, [](const Rgba& color) { return color[3]; });
  uint64_t bits = high[3] | (low[3] << 8);
  for (size_t at = 0; at < block.size(); ++at) {
    constexpr std::array<uint64_t, 8> kIndexOfStep = {0, 2, 3, 4, 5, 6, 7, 1};
    bits |= kIndexOfStep[steps_between(block[at][3], high[3], low[3], 7)] << (16 + (3 * at));
  }
  out.u64(bits);
}

void write_level(Writer& out, const Surface& level, const std::string& code) {
  if (code.empty()) {
    for (size_t at = 0; at < level.rgba.size(); at += 4) {
      out.u8(level.rgba[at + 2]).u8(level.rgba[at + 1]).u8(level.rgba[at]).u8(level.rgba[at + 3]);
    }
    return;
  }
  for (uint32_t top = 0; top < level.height; top += 4) {
    for (uint32_t left = 0; left < level.width; left += 4) {
      Block block;
      for (uint32_t at = 0; at < block.size(); ++at) block[at] = pixel_at(level, left + (at % 4), top + (at / 4));
      if (code == "DXT5") write_alpha(out, block);
      write_colors(out, block);
    }
  }
}

}  // namespace

Surface paint(uint32_t width, uint32_t height, const std::function<Rgba(uint32_t x, uint32_t y)>& color_at) {
  Surface surface = {width, height};
  for (uint32_t at = 0; at < width * height; ++at) {
    for (const uint8_t channel : color_at(at % width, at / width)) surface.rgba.push_back(channel);
  }
  return surface;
}

Bytes dds(const DdsHeader& header, ByteView pixels) {
  Writer out;
  out.text("DDS ")
      .u32(124)
      .u32(0x2'1007)
      .u32(header.height)
      .u32(header.width)
      .fill(8)
      .u32(header.levels)
      .fill(44)
      .u32(32);
  if (header.code.empty()) {
    out.u32(header.flags).u32(0).u32(header.bits);
    for (const uint32_t mask : header.masks) out.u32(mask);
  } else {
    out.u32(0x4).text(header.code).fill(20);
  }
  return out.u32(header.levels > 1 ? 0x40'1008 : 0x1000).u32(header.is_cube ? 0xFE00 : 0).fill(12).bytes(pixels).take();
}

Bytes dds(const Surface& picture, const std::string& code) {
  const auto levels = static_cast<uint32_t>(std::bit_width(std::max(picture.width, picture.height)));
  Writer pixels;
  Surface level = picture;
  for (uint32_t count = 0; count < levels; ++count, level = halve(level)) write_level(pixels, level, code);
  return dds({.width = picture.width, .height = picture.height, .code = code, .levels = levels}, pixels.view());
}

Bytes tga(const TgaHeader& header, ByteView pixels) {
  const bool has_palette = !header.palette.empty();
  Writer out;
  out.u8(0)
      .u8(has_palette ? 1 : 0)
      .u8(header.type)
      .u16(0)
      .u16(header.palette.size() / 3)
      .u8(has_palette ? 24 : 0)
      .fill(4);
  return out.u16(header.width)
      .u16(header.height)
      .u8(header.bits)
      .u8(header.descriptor)
      .bytes(header.palette)
      .bytes(pixels)
      .take();
}

Bytes grey_jpeg() {
  Writer out(Endian::kBig);
  out.u16(0xFFD8).u16(0xFFDB).u16(67).u8(0).fill(64, 1);
  out.u16(0xFFC0).u16(11).u8(8).u16(1).u16(1).u8(1).u8(1).u8(0x11).u8(0);
  // Each table has one code, of one bit: "no difference", and "the end of the block".
  for (const uint8_t table : {0x00, 0x10}) out.u16(0xFFC4).u16(20).u8(table).u8(1).fill(15).u8(0);
  out.u16(0xFFDA).u16(8).u8(1).u8(1).u8(0).u8(0).u8(63).u8(0);
  return out.u8(0x3F).u16(0xFFD9).take();
}

}  // namespace erfscope::texture
