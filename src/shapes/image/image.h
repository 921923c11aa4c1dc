// The image shape: surfaces that are decoded to RGBA when they are asked for.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/bytes.h"
#include "base/result.h"

namespace erfscope {

struct Surface {
  uint32_t width = 0;
  uint32_t height = 0;
  Bytes rgba;  // rows from the top; alpha is not premultiplied
};

class Image {
 public:
  struct Shape {
    uint32_t width = 0;
    uint32_t height = 0;
    uint32_t levels = 1;  // each half the size of the one before
    uint32_t faces = 1;
    bool has_alpha = false;  // the format can store it
  };

  virtual ~Image() = default;
  virtual Shape shape() const = 0;
  virtual Result<Surface> decode(uint32_t level, uint32_t face) const = 0;
};

constexpr uint32_t side_at_level(uint32_t side, uint32_t level) { return std::max(1U, level < 32 ? side >> level : 0); }

// At most `side` pixels wide and high. It decodes the smallest level that is large enough.
Result<Surface> make_thumbnail(const Image& image, uint32_t side);

// Whether the pixels look like such a map as rebuild_normal_map() takes: grey, with vectors no longer than 1.
bool is_packed_normal_map(const Surface& surface);

// Dragon Age keeps X in alpha and Y in green. This makes the usual opaque, bluish map of it.
void rebuild_normal_map(Surface& surface);

enum class Channels : uint8_t { kAll, kColor, kRed, kGreen, kBlue, kAlpha, kNormal };

// Anything but kAll gives an opaque picture; a single channel is grey.
void show_channels(Surface& surface, Channels channels);

Bytes encode_png(Surface surface);

}  // namespace erfscope
