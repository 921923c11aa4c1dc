#include "formats/texture/texture_writer.h"

#include <stb_dxt.h>
#include <stb_image_resize.h>

#include "base/byte_source.h"
#include "base/writer.h"
#include "formats/texture/dds.h"
#include "formats/texture/pixels.h"

namespace erfscope {
namespace {

using PixelKind = PixelFormat::Kind;
using RgbaBlock = std::array<uint8_t, 64>;

bool is_opaque(const Surface& picture) {
  for (size_t at = 3; at < picture.rgba.size(); at += 4) {
    if (picture.rgba[at] != 255) return false;
  }
  return true;
}

// Alpha is often not opacity in these games, so the channels are kept apart.
Surface halved(const Surface& level) {
  Surface half{side_at_level(level.width, 1), side_at_level(level.height, 1)};
  half.rgba.resize(size_t{half.width} * half.height * 4);
  stbir_resize_uint8(level.rgba.data(), static_cast<int>(level.width), static_cast<int>(level.height), 0,
                     half.rgba.data(), static_cast<int>(half.width), static_cast<int>(half.height), 0, 4);
  return half;
}

// Past its edges, the last pixels are repeated.
RgbaBlock block_at(const Surface& level, uint32_t left, uint32_t top) {
  RgbaBlock block{};
  for (size_t pixel = 0; pixel < 16; ++pixel) {
    const size_t x = std::min<size_t>(left + (pixel % 4), level.width - 1);
    const size_t y = std::min<size_t>(top + (pixel / 4), level.height - 1);
    std::copy_n(&level.rgba[((y * level.width) + x) * 4], 4, &block[pixel * 4]);
  }
  return block;
}

void write_block(Writer& out, PixelKind kind, RgbaBlock block) {
  const auto nibble = [&](size_t pixel) { return (block[(pixel * 4) + 3] + 8) / 17; };
  for (size_t pixel = 0; kind == PixelKind::kDxt3 && pixel < 16; pixel += 2)
    out.u8(static_cast<uint8_t>(nibble(pixel) | (nibble(pixel + 1) << 4)));
  const bool has_alpha = kind == PixelKind::kDxt5;
  for (size_t pixel = 0; !has_alpha && pixel < 16; ++pixel) block[(pixel * 4) + 3] = 255;
  std::array<uint8_t, 16> packed{};
  stb_compress_dxt_block(packed.data(), block.data(), has_alpha ? 1 : 0, STB_DXT_HIGHQUAL);
  out.bytes(ByteView(packed).first(has_alpha ? 16 : 8));
}

void write_masked(Writer& out, const PixelFormat& format, const Surface& level) {
  const bool is_grey = format.masks[0] != 0 && format.masks[0] == format.masks[1];
  const uint32_t unused = ~(format.masks[0] | format.masks[1] | format.masks[2] | format.masks[3]);
  for (size_t at = 0; at < level.rgba.size(); at += 4) {
    uint32_t pixel = unused;
    for (size_t channel = 0; channel < 4; ++channel) {
      const uint32_t mask = format.masks[channel];
      const uint64_t value = is_grey && channel < 3 ? (level.rgba[at] + level.rgba[at + 1] + level.rgba[at + 2]) / 3
                                                    : level.rgba[at + channel];
      if (mask != 0)
        pixel |= static_cast<uint32_t>(((value * (mask >> std::countr_zero(mask))) + 127) / 255)
                 << std::countr_zero(mask);
    }
    out.bytes(ByteView(std::bit_cast<std::array<uint8_t, 4>>(pixel)).first(format.pixel_size));
  }
}

void write_level(Writer& out, const PixelFormat& format, const Surface& level) {
  if (format.kind == PixelKind::kMasked) return write_masked(out, format, level);
  for (uint32_t top = 0; top < level.height; top += 4) {
    for (uint32_t left = 0; left < level.width; left += 4) write_block(out, format.kind, block_at(level, left, top));
  }
}

// With the flags of the game's own textures.
void write_dds_header(Writer& out, const PixelFormat& format, const Surface& picture, uint32_t levels) {
  constexpr uint32_t kRgb = 0x40, kWithAlpha = 0x1, kCoded = 0x4, kGreyPixels = 0x20000;
  out.text("DDS ").u32(124).u32(levels > 1 ? 0xA1007 : 0x81007).u32(picture.height).u32(picture.width);
  out.u32(static_cast<uint32_t>(format.stored_size(picture.width, picture.height)))
      .u32(0)
      .u32(levels > 1 ? levels : 0)
      .fill(44)
      .u32(32);
  if (format.kind == PixelKind::kMasked) {
    const bool is_grey = format.masks[0] == format.masks[1];
    out.u32((is_grey ? kGreyPixels : kRgb) | (format.has_alpha() ? kWithAlpha : 0)).u32(0).u32(format.pixel_size * 8);
    out.u32(format.masks[0]).u32(is_grey ? 0 : format.masks[1]).u32(is_grey ? 0 : format.masks[2]).u32(format.masks[3]);
  } else {
    out.u32(kCoded).text(format.name()).fill(20);
  }
  out.u32(levels > 1 ? 0x401008 : 0x1000).fill(16);
}

Result<WrittenTexture> write_in_format(const Surface& picture, const PixelFormat& format, bool mipmaps) {
  if (format.kind > PixelKind::kDxt5) return fail(ErrorKind::kUnsupported, format.name(), " is not written");
  const auto levels = static_cast<uint32_t>(mipmaps ? std::bit_width(std::max(picture.width, picture.height)) : 1);
  Writer out;
  write_dds_header(out, format, picture, levels);
  write_level(out, format, picture);
  Surface level;
  for (uint32_t index = 1; index < levels; ++index)
    write_level(out, format, level = halved(index == 1 ? picture : level));
  WrittenTexture texture{out.take()};
  if (!std::has_single_bit(picture.width) || !std::has_single_bit(picture.height))
    texture.notes.push_back(cat("its sides, ", picture.width, " by ", picture.height,
                                ", are not powers of two, as those of the game's textures are"));
  if ((format.kind == PixelKind::kDxt1 || !format.has_alpha()) && !is_opaque(picture))
    texture.notes.push_back(cat("its transparency is lost, because ", format.name(), " has none"));
  return texture;
}

WrittenTexture write_tga(const Surface& picture, bool has_alpha) {
  constexpr uint8_t kTrueColor = 2;
  Writer out;
  out.u16(0)
      .u8(kTrueColor)
      .fill(9)
      .u16(static_cast<uint16_t>(picture.width))
      .u16(static_cast<uint16_t>(picture.height));
  out.u8(has_alpha ? 32 : 24).u8(has_alpha ? 8 : 0);
  for (size_t y = picture.height; y-- > 0;) {
    const ByteView row = ByteView(picture.rgba).subspan(y * picture.width * 4, size_t{picture.width} * 4);
    write_masked(out, {PixelKind::kMasked, has_alpha ? 4U : 3U, {0xFF'0000, 0xFF00, 0xFF, 0xFF00'0000}},
                 {picture.width, 1, to_bytes(row)});
  }
  WrittenTexture texture{out.take()};
  if (!has_alpha && !is_opaque(picture))
    texture.notes.emplace_back("its transparency is lost, because the original has none");
  return texture;
}

}  // namespace

Result<Surface> picture_of(const Document& document) {
  if (document.image) return document.image->decode(0, 0);
  for (const Diagnostic& fault : document.diagnostics.all()) return fail(ErrorKind::kMalformed, fault.message);
  return fail(ErrorKind::kInvalid, "it is ", document.format, ", and not a PNG, JPEG, TGA or DDS");
}

Result<WrittenTexture> write_dds(const Surface& picture, const TextureOptions& options) {
  const bool opaque = is_opaque(picture);
  const Pixels pixels = options.pixels.value_or(opaque ? Pixels::kDxt1 : Pixels::kDxt5);
  PixelFormat format = {pixels == Pixels::kDxt1 ? PixelKind::kDxt1 : PixelKind::kDxt5};
  if (pixels == Pixels::kUncompressed)
    format = {PixelKind::kMasked, 4, {0xFF'0000, 0xFF00, 0xFF, opaque ? 0 : 0xFF00'0000}};
  return write_in_format(picture, format, options.mipmaps);
}

Result<WrittenTexture> write_texture_like(const Document& original, const Surface& picture) {
  if (!original.image || original.format.ends_with(" picture"))
    return fail(ErrorKind::kInvalid, original.name, " is not a texture");
  const Image::Shape shape = original.image->shape();
  if (shape.faces > 1) return fail(ErrorKind::kUnsupported, "it is a cube map, which one picture cannot replace");
  WrittenTexture texture = original.format == "DDS"
                               ? TRY(write_in_format(picture, TRY(dds_pixel_format(original.bytes)), shape.levels > 1))
                               : write_tga(picture, shape.has_alpha);
  if (uint64_t{shape.width} * picture.height != uint64_t{shape.height} * picture.width)
    texture.notes.push_back(
        cat("its proportions differ from those of the original, ", shape.width, " by ", shape.height));
  return texture;
}

}  // namespace erfscope
