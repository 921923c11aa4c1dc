#include "formats/texture/pixels.h"

#include <bit>
#include <cstring>

#include "base/reader.h"
#include "base/writer.h"

namespace erfscope {
namespace {

using Kind = PixelFormat::Kind;

// A pixel is one word, with red in its lowest byte.
using Block = std::array<uint32_t, 16>;
constexpr uint32_t kOpaque = 0xFF00'0000;
constexpr uint32_t kGrey = 0x01'0101;
constexpr uint32_t kAlphaShift = 24;

uint32_t from_565(uint32_t color) {
  const uint32_t red = color >> 11;
  const uint32_t green = (color >> 5) & 63;
  const uint32_t blue = color & 31;
  return (red << 3) | (red >> 2) | (((green << 2) | (green >> 4)) << 8) | (((blue << 3) | (blue >> 2)) << 16);
}

uint32_t mix(uint32_t near, uint32_t far, uint32_t weight) {
  uint32_t mixed = 0;
  for (uint32_t shift = 0; shift < kAlphaShift; shift += 8) {
    mixed |= (((weight * ((near >> shift) & 255)) + ((far >> shift) & 255)) / (weight + 1)) << shift;
  }
  return mixed;
}

// Only DXT1 has the mode with three colours and a hole. The others add their own alpha.
void add_colors(ByteView stored, bool is_dxt1, Block& block) {
  const auto first = load<uint16_t>(stored);
  const auto second = load<uint16_t>(stored, 2);
  const uint32_t a = from_565(first);
  const uint32_t b = from_565(second);
  const uint32_t alpha = is_dxt1 ? kOpaque : 0;
  const bool has_hole = is_dxt1 && first <= second;
  const std::array<uint32_t, 4> colors = {a | alpha, b | alpha, (has_hole ? mix(a, b, 1) : mix(a, b, 2)) | alpha,
                                          has_hole ? 0 : mix(b, a, 2) | alpha};
  auto indices = load<uint32_t>(stored, 4);
  for (uint32_t& pixel : block) {
    pixel |= colors[indices & 3];
    indices >>= 2;
  }
}

// Eight levels between two ends, or six and both extremes. `place` moves a level into its channels.
void add_ramp(ByteView stored, uint32_t place, Block& block) {
  const uint32_t first = stored[0];
  const uint32_t second = stored[1];
  std::array<uint32_t, 8> levels = {first, second, 0, 0, 0, 0, 0, 255};
  if (first > second) {
    for (uint32_t step = 1; step < 7; ++step) levels[step + 1] = (((7 - step) * first) + (step * second)) / 7;
  } else {
    for (uint32_t step = 1; step < 5; ++step) levels[step + 1] = (((5 - step) * first) + (step * second)) / 5;
  }
  uint64_t indices = load<uint64_t>(stored) >> 16;
  for (uint32_t& pixel : block) {
    pixel |= levels[indices & 7] * place;
    indices >>= 3;
  }
}

void add_plain_alpha(ByteView stored, Block& block) {
  auto levels = load<uint64_t>(stored);
  for (uint32_t& pixel : block) {
    pixel |= static_cast<uint32_t>((levels & 15) * 17) << kAlphaShift;
    levels >>= 4;
  }
}

Block decode_block(Kind kind, ByteView stored) {
  Block block{};
  if (kind == Kind::kOneChannelBlocks || kind == Kind::kTwoChannelBlocks) {
    block.fill(kOpaque);
    add_ramp(stored, kind == Kind::kOneChannelBlocks ? kGrey : 1, block);
    if (kind == Kind::kTwoChannelBlocks) add_ramp(stored.last(8), 1U << 8, block);
    return block;
  }
  if (kind == Kind::kDxt3) add_plain_alpha(stored, block);
  if (kind == Kind::kDxt5) add_ramp(stored, 1U << kAlphaShift, block);
  add_colors(stored.last(8), kind == Kind::kDxt1, block);
  return block;
}

void decode_blocks(const PixelFormat& format, ByteView stored, Surface& surface) {
  const auto block_size = static_cast<size_t>(format.stored_size(4, 4));
  const size_t width = surface.width;
  for (size_t top = 0; top < surface.height; top += 4) {
    for (size_t left = 0; left < width; left += 4) {
      const Block block = decode_block(format.kind, stored.first(block_size));
      stored = stored.subspan(block_size);
      for (size_t y = 0; y < 4 && top + y < surface.height; ++y) {
        uint8_t* row = &surface.rgba[(((top + y) * width) + left) * 4];
        // A copy of constant size is a single instruction.
        if (left + 4 <= width) {
          std::memcpy(row, &block[y * 4], 16);
        } else {
          std::memcpy(row, &block[y * 4], (width - left) * 4);
        }
      }
    }
  }
}

// Takes the highest eight bits under a mask, and stretches them over 0 to 255.
class Channel {
 public:
  Channel(uint32_t mask, uint8_t if_absent) {
    levels_[0] = if_absent;
    if (mask == 0) return;
    shift_ = std::max(std::countr_zero(mask), static_cast<int>(std::bit_width(mask)) - 8);
    largest_ = mask >> shift_;
    for (uint32_t level = 0; level <= largest_; ++level) {
      levels_[level] = static_cast<uint8_t>(((level * 255) + (largest_ / 2)) / largest_);
    }
  }
  uint8_t of(uint32_t pixel) const { return levels_[(pixel >> shift_) & largest_]; }

 private:
  int shift_ = 0;
  uint32_t largest_ = 0;
  std::array<uint8_t, 256> levels_{};
};

void decode_masked(const PixelFormat& format, ByteView stored, Surface& surface) {
  const std::array<Channel, 4> channels = {
      {{format.masks[0], 0}, {format.masks[1], 0}, {format.masks[2], 0}, {format.masks[3], 255}}};
  uint8_t* out = surface.rgba.data();
  for (size_t at = 0; at < stored.size(); at += format.pixel_size) {
    uint32_t pixel = 0;
    for (uint32_t byte = 0; byte < format.pixel_size; ++byte) pixel |= uint32_t{stored[at + byte]} << (8 * byte);
    for (const Channel& channel : channels) *out++ = channel.of(pixel);
  }
}

}  // namespace

Surface decode_pixels(const PixelFormat& format, ByteView stored, uint32_t width, uint32_t height) {
  // In a layer that is compiled for size, `Bytes(count)` writes its zeros one by one.
  Surface surface = {width, height, Writer().fill(size_t{width} * height * 4).take()};
  (format.kind == Kind::kMasked ? decode_masked : decode_blocks)(format, stored, surface);
  return surface;
}

}  // namespace erfscope
