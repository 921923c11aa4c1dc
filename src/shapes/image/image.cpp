#include "shapes/image/image.h"

#include <algorithm>
#include <cmath>

#include "base/writer.h"
#include "codec/deflate.h"
#include "codec/hashes.h"

namespace erfscope {
namespace {

// The mean of each square of `factor` pixels a side.
Surface shrink(const Surface& large, uint32_t factor) {
  Surface small = {(large.width + factor - 1) / factor, (large.height + factor - 1) / factor};
  small.rgba.reserve(size_t{small.width} * small.height * 4);
  for (uint32_t top = 0; top < large.height; top += factor) {
    for (uint32_t left = 0; left < large.width; left += factor) {
      const uint32_t width = std::min(factor, large.width - left);
      const uint32_t height = std::min(factor, large.height - top);
      std::array<uint64_t, 4> sums{};
      for (size_t y = top; y < top + height; ++y) {
        const ByteView run = ByteView(large.rgba).subspan(((y * large.width) + left) * 4, size_t{width} * 4);
        for (size_t at = 0; at < run.size(); ++at) sums[at % 4] += run[at];
      }
      for (const uint64_t sum : sums) small.rgba.push_back(static_cast<uint8_t>(sum / (width * height)));
    }
  }
  return small;
}

// PNG's filter "Sub". Not inlined, because a WebAssembly engine optimises a function only for its next call.
[[gnu::noinline]] void subtract_left_pixels(ByteSpan row) {
  for (size_t at = row.size(); at-- > 4;) row[at] -= row[at - 4];
}

}  // namespace

Result<Surface> make_thumbnail(const Image& image, uint32_t side) {
  side = std::max(side, 1U);
  const Image::Shape shape = image.shape();
  const uint32_t longest = std::max(shape.width, shape.height);
  uint32_t level = 0;
  while (level + 1 < shape.levels && side_at_level(longest, level + 1) >= side) ++level;
  Surface surface = TRY(image.decode(level, 0));
  const uint32_t factor = 1 + ((side_at_level(longest, level) - 1) / side);
  return factor > 1 ? shrink(surface, factor) : std::move(surface);
}

bool is_packed_normal_map(const Surface& surface) {
  // Block compression tints grey a little, and pushes a few vectors over the edge.
  constexpr int kTint = 16;
  constexpr int kLongest = 140;
  size_t misfits = 0;
  for (size_t at = 0; at + 3 < surface.rgba.size(); at += 4) {
    const int y = surface.rgba[at + 1] - 128;
    const int x = surface.rgba[at + 3] - 128;
    const bool is_grey =
        std::abs(surface.rgba[at] - 128 - y) <= kTint && std::abs(surface.rgba[at + 2] - 128 - y) <= kTint;
    if (!is_grey || (x * x) + (y * y) > kLongest * kLongest || x == 127) ++misfits;
  }
  return misfits * 20 < surface.rgba.size() / 4;
}

void show_channels(Surface& surface, Channels channels) {
  if (channels == Channels::kNormal) rebuild_normal_map(surface);
  if (channels == Channels::kAll || channels == Channels::kNormal) return;
  for (size_t at = 0; at + 3 < surface.rgba.size(); at += 4) {
    uint8_t* pixel = &surface.rgba[at];
    if (channels != Channels::kColor) {
      pixel[0] = pixel[1] = pixel[2] = pixel[std::to_underlying(channels) - std::to_underlying(Channels::kRed)];
    }
    pixel[3] = 255;
  }
}

void rebuild_normal_map(Surface& surface) {
  for (size_t at = 0; at + 3 < surface.rgba.size(); at += 4) {
    const ByteSpan pixel = ByteSpan(surface.rgba).subspan(at, 4);
    const float x = (static_cast<float>(pixel[3]) / 127.5F) - 1;
    const float y = (static_cast<float>(pixel[1]) / 127.5F) - 1;
    const float z = std::sqrt(std::max(0.0F, 1 - (x * x) - (y * y)));
    pixel[0] = pixel[3];
    pixel[2] = static_cast<uint8_t>(std::lround((z + 1) * 127.5F));
    pixel[3] = 255;
  }
}

Bytes encode_png(Surface surface) {
  constexpr uint8_t kFilterSub = 1;
  constexpr uint8_t kColorRgba = 6;
  const size_t row_size = size_t{surface.width} * 4;
  Bytes filtered;
  filtered.reserve(surface.rgba.size() + surface.height);
  for (size_t y = 0; y < surface.height; ++y) {
    const ByteView row = ByteView(surface.rgba).subspan(y * row_size, row_size);
    filtered.push_back(kFilterSub);
    filtered.insert(filtered.end(), row.begin(), row.end());
    subtract_left_pixels(ByteSpan(filtered).last(row_size));
  }
  // The largest picture takes 1 GiB in each of these forms.
  surface.rgba = Bytes();
  const Bytes compressed = compress(std::exchange(filtered, {}), Framing::kZlib, Effort::kQuick);

  Writer png(Endian::kBig);
  const auto chunk = [&png](std::string_view name, ByteView data) {
    const uint32_t start = png.u32(static_cast<uint32_t>(data.size())).size();
    png.text(name).bytes(data);
    png.u32(crc32(png.view().subspan(start)));
  };
  png.text("\x89PNG\r\n\x1A\n");
  chunk("IHDR", Writer(Endian::kBig).u32(surface.width).u32(surface.height).u8(8).u8(kColorRgba).fill(3).view());
  chunk("IDAT", compressed);
  chunk("IEND", {});
  return png.take();
}

}  // namespace erfscope
