#include "formats/texture/dds.h"

#include <bit>

#include "base/byte_source.h"
#include "base/reader.h"
#include "formats/texture/pixels.h"

namespace erfscope {
namespace {

using Kind = PixelFormat::Kind;

constexpr uint32_t kHeightAt = 12, kWidthAt = 16, kDepthAt = 24, kLevelsAt = 28, kFlagsAt = 80, kCodeAt = 84;
constexpr uint32_t kBitsAt = 88, kMasksAt = 92, kCaps2At = 112, kHeaderSize = 128;
constexpr uint32_t kAlphaPixels = 0x1, kAlphaOnly = 0x2, kHasCode = 0x4, kPalette = 0x20, kLuminance = 0x20000;
constexpr uint32_t kCube = 0x200, kCubeFaces = 0xFC00, kVolume = 0x20'0000;

class DdsImage final : public Image {
 public:
  DdsImage(ByteView stored, const PixelFormat& format, const Shape& shape, uint32_t depth)
      : stored_(stored), format_(format), shape_(shape), depth_(depth), face_size_(level_offset(shape.levels)) {}

  Shape shape() const override { return shape_; }

  Result<Surface> decode(uint32_t level, uint32_t face) const override {
    if (level >= shape_.levels || face >= shape_.faces) {
      return fail(ErrorKind::kInvalid, "the picture has no mip level ", level, " of face ", face);
    }
    const uint32_t width = side_at_level(shape_.width, level);
    const uint32_t height = side_at_level(shape_.height, level);
    const ByteView stored = TRY(Reader(stored_).at((face * face_size_) + level_offset(level)).bytes(slice_size(level)));
    return decode_pixels(format_, stored, width, height);
  }

  uint64_t stored_size() const { return shape_.faces * face_size_; }

  // Keeps the whole faces of a truncated file, or else the whole levels of its first face.
  void drop_what_is_missing() {
    shape_.faces = static_cast<uint32_t>(std::max<uint64_t>(1, stored_.size() / face_size_));
    while (level_offset(shape_.levels) > stored_.size()) --shape_.levels;
  }

 private:
  uint64_t slice_size(uint32_t level) const {
    return format_.stored_size(side_at_level(shape_.width, level), side_at_level(shape_.height, level));
  }

  uint64_t level_offset(uint32_t level) const {
    uint64_t offset = 0;
    for (uint32_t above = 0; above < level; ++above) offset += slice_size(above) * side_at_level(depth_, above);
    return offset;
  }

  ByteView stored_;
  PixelFormat format_;
  Shape shape_;
  uint32_t depth_;
  uint64_t face_size_;
};

Result<PixelFormat> format_by_number(uint32_t dxgi) {
  if (dxgi >= 27 && dxgi <= 29) return PixelFormat{Kind::kMasked, 4, {0xFF, 0xFF00, 0xFF'0000, 0xFF00'0000}};
  if (dxgi == 87 || dxgi == 91) return PixelFormat{Kind::kMasked, 4, {0xFF'0000, 0xFF00, 0xFF, 0xFF00'0000}};
  if (dxgi == 88 || dxgi == 93) return PixelFormat{Kind::kMasked, 4, {0xFF'0000, 0xFF00, 0xFF, 0}};
  // BC1 to BC5 have three numbers each, in the order of Kind. 81 and 84 are signed.
  if (dxgi >= 70 && dxgi <= 83 && dxgi != 81) return PixelFormat{static_cast<Kind>(1 + ((dxgi - 70) / 3))};
  return fail(ErrorKind::kUnsupported, "its pixels are in DXGI format ", dxgi, dxgi >= 97 && dxgi <= 99 ? " (BC7)" : "",
              ", which Dragon Age does not use and Erfscope does not read");
}

Result<PixelFormat> format_by_code(ByteView code) {
  const std::string_view text = as_text(code);
  if (text == "DXT1") return PixelFormat{Kind::kDxt1};
  if (text == "DXT2" || text == "DXT3") return PixelFormat{Kind::kDxt3};
  if (text == "DXT4" || text == "DXT5") return PixelFormat{Kind::kDxt5};
  if (text == "ATI1" || text == "BC4U") return PixelFormat{Kind::kOneChannelBlocks};
  if (text == "ATI2" || text == "BC5U") return PixelFormat{Kind::kTwoChannelBlocks};
  const bool is_text = std::ranges::all_of(code, [](uint8_t byte) { return byte >= ' ' && byte <= '~'; });
  return fail(ErrorKind::kUnsupported, "its pixels are in format ", is_text ? Piece(text) : Piece(load<uint32_t>(code)),
              ", which Erfscope does not read");
}

Result<PixelFormat> format_by_masks(ByteView header) {
  const auto flags = load<uint32_t>(header, kFlagsAt);
  const auto bits = load<uint32_t>(header, kBitsAt);
  if ((flags & kPalette) != 0) return fail(ErrorKind::kUnsupported, "it has a palette, which Erfscope does not read");
  if (bits == 0 || bits > 32 || bits % 8 != 0) return malformed_at(kBitsAt, "a pixel cannot have ", bits, " bits");
  PixelFormat format = {Kind::kMasked, bits / 8};
  for (size_t channel = 0; channel < 4; ++channel)
    format.masks[channel] = load<uint32_t>(header, kMasksAt + (4 * channel));
  if ((flags & kLuminance) != 0) format.masks[1] = format.masks[2] = format.masks[0];
  if ((flags & (kAlphaPixels | kAlphaOnly)) == 0) format.masks[3] = 0;
  return format;
}

// `in` is after the header, and moves to the pixels.
Result<PixelFormat> read_format(ByteView header, Reader& in, uint32_t& faces) {
  if ((load<uint32_t>(header, kFlagsAt) & kHasCode) == 0) return format_by_masks(header);
  if (!has_magic(header, "DX10", kCodeAt)) return format_by_code(header.subspan(kCodeAt, 4));
  constexpr uint32_t kIsCube = 0x4;
  const ByteView extension = TRY(in.bytes(20));
  if ((load<uint32_t>(extension, 8) & kIsCube) != 0) faces = 6;
  return format_by_number(load<uint32_t>(extension));
}

}  // namespace

Result<PixelFormat> dds_pixel_format(ByteView file) {
  Reader in(file);
  uint32_t faces = 1;
  const ByteView header = TRY(in.bytes(kHeaderSize));
  return read_format(header, in, faces);
}

Status read_dds(Document& document) {
  document.format = "DDS";
  Reader in(document.bytes);
  const ByteView header = TRY(within(in.bytes(kHeaderSize), "header"));
  Image::Shape shape = {load<uint32_t>(header, kWidthAt), load<uint32_t>(header, kHeightAt)};
  TRY(check_image_size(shape.width, shape.height, kHeightAt));
  document.facts.add_count("width", shape.width);
  document.facts.add_count("height", shape.height);

  const auto caps = load<uint32_t>(header, kCaps2At);
  if ((caps & kCube) != 0) shape.faces = (caps & kCubeFaces) != 0 ? std::popcount(caps & kCubeFaces) : 6;
  const uint32_t depth = (caps & kVolume) != 0 ? std::clamp(load<uint32_t>(header, kDepthAt), 1U, 0xFFFFU) : 1;
  const auto most_levels = static_cast<uint32_t>(std::bit_width(std::max(shape.width, shape.height)));
  shape.levels = std::clamp(load<uint32_t>(header, kLevelsAt), 1U, most_levels);
  const PixelFormat format = TRY(read_format(header, in, shape.faces));
  shape.has_alpha = format.has_alpha();
  document.facts.add("pixel format", format.name());
  document.facts.add_count("mip levels", shape.levels);
  if (shape.faces > 1) document.facts.add_count("cube faces", shape.faces);
  if (depth > 1) document.facts.add_count("slices", depth);

  const auto image = std::make_shared<DdsImage>(ByteView(document.bytes).last(in.remaining()), format, shape, depth);
  const Status is_whole = within(in.skip(image->stored_size()), "pixels");
  if (!is_whole) image->drop_what_is_missing();
  if (image->shape().levels > 0) document.image = image;
  return is_whole;
}

}  // namespace erfscope
