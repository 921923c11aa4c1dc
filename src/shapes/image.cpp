#include "shapes/image.h"

#include <algorithm>
#include <cmath>

#include "base/writer.h"
#include "codec/deflate.h"
#include "codec/hashes.h"

namespace erfscope {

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

Bytes encode_png(const Surface& surface) {
  constexpr uint8_t kFilterSub = 1;
  constexpr uint8_t kColorRgba = 6;
  const size_t row_size = size_t{surface.width} * 4;
  Bytes filtered;
  filtered.reserve(surface.rgba.size() + surface.height);
  for (size_t y = 0; y < surface.height; ++y) {
    const ByteView row = ByteView(surface.rgba).subspan(y * row_size, row_size);
    filtered.push_back(kFilterSub);
    for (size_t x = 0; x < row_size; ++x) filtered.push_back(static_cast<uint8_t>(row[x] - (x >= 4 ? row[x - 4] : 0)));
  }

  Writer png(Endian::kBig);
  const auto chunk = [&png](std::string_view name, ByteView data) {
    const uint32_t start = png.u32(static_cast<uint32_t>(data.size())).size();
    png.text(name).bytes(data);
    png.u32(crc32(png.view().subspan(start)));
  };
  png.text("\x89PNG\r\n\x1A\n");
  chunk("IHDR", Writer(Endian::kBig).u32(surface.width).u32(surface.height).u8(8).u8(kColorRgba).fill(3).view());
  chunk("IDAT", compress(filtered, Framing::kZlib, Effort::kQuick));
  chunk("IEND", {});
  return png.take();
}

}  // namespace erfscope
