// Builds DDS and TGA files, around given bytes or from a picture.
#pragma once

#include <array>
#include <functional>
#include <string>

#include "shapes/image/image.h"

namespace erfscope::texture {

using Rgba = std::array<uint8_t, 4>;

Surface paint(uint32_t width, uint32_t height, const std::function<Rgba(uint32_t x, uint32_t y)>& color_at);

struct DdsHeader {
  uint32_t width = 4;
  uint32_t height = 4;
  std::string code;  // "DXT1". Without one, the next three describe the pixels
  uint32_t flags = 0x41;
  uint32_t bits = 32;
  std::array<uint32_t, 4> masks = {0xFF'0000, 0xFF00, 0xFF, 0xFF00'0000};
  uint32_t levels = 1;
  bool is_cube = false;
};

Bytes dds(const DdsHeader& header, ByteView pixels);

// With all mip levels. `code` is "DXT1", "DXT5", or empty for A8R8G8B8.
Bytes dds(const Surface& picture, const std::string& code);

struct TgaHeader {
  uint16_t width = 2;
  uint16_t height = 2;
  uint8_t type = 2;
  uint8_t bits = 24;
  uint8_t descriptor = 0;
  Bytes palette;  // of 24-bit colours
};

Bytes tga(const TgaHeader& header, ByteView pixels);

// One pixel of middle grey.
Bytes grey_jpeg();

}  // namespace erfscope::texture
