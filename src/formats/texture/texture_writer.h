// Makes textures of pictures.
#pragma once

#include "formats/document.h"

namespace erfscope {

enum class Pixels : uint8_t { kDxt1, kDxt5, kUncompressed };

struct TextureOptions {
  std::optional<Pixels> pixels;  // without it, DXT5 for a picture with transparency and otherwise DXT1
  bool mipmaps = true;
};

struct WrittenTexture {
  Bytes bytes;
  std::vector<std::string> notes;  // what is lost, and what the game may not take
};

// Of a PNG, a TGA or a DDS.
Result<Surface> picture_of(const Document& document);

Result<WrittenTexture> write_dds(const Surface& picture, const TextureOptions& options);

// In the original's kind of file and format of pixels, with mipmaps if it has them.
Result<WrittenTexture> write_texture_like(const Document& original, const Surface& picture);

}  // namespace erfscope
