// Stored pixels to RGBA: the block compressions, and any layout that bit masks can describe.
#pragma once

#include <array>

#include "shapes/image/image.h"

namespace erfscope {

struct PixelFormat {
  enum class Kind : uint8_t { kMasked, kDxt1, kDxt3, kDxt5, kOneChannelBlocks, kTwoChannelBlocks };

  Kind kind = Kind::kMasked;
  uint32_t pixel_size = 0;          // of masked pixels: 1 to 4 bytes
  std::array<uint32_t, 4> masks{};  // red, green, blue, alpha. Without the last, pixels are opaque

  uint64_t stored_size(uint32_t width, uint32_t height) const;
  bool has_alpha() const;
  // "DXT5", "A4R4G4B4", "L8"
  std::string name() const;
};

// `stored` has the format's stored_size().
Surface decode_pixels(const PixelFormat& format, ByteView stored, uint32_t width, uint32_t height);

// Fails for a side of zero, or one over limits::kImageSide. `offset` is where the file gives the size.
Status check_image_size(uint32_t width, uint32_t height, uint64_t offset);

}  // namespace erfscope
