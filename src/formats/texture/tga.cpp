#include "formats/texture/tga.h"

#include "base/byte_source.h"
#include "base/reader.h"
#include "formats/texture/pixels.h"

namespace erfscope {
namespace {

constexpr uint32_t kTypeAt = 2, kFirstColorAt = 3, kColorCountAt = 5, kColorBitsAt = 7, kTgaWidthAt = 12,
                   kTgaHeightAt = 14;
constexpr uint32_t kTgaBitsAt = 16, kDescriptorAt = 17, kTgaHeaderSize = 18;
constexpr uint8_t kPaletted = 1, kTgaGrey = 3, kRunLength = 8;
constexpr uint8_t kAlphaBits = 0x0F, kFromRight = 0x10, kFromTop = 0x20;
constexpr uint32_t kLongestRun = 128;

struct Layout {
  uint32_t width = 0;
  uint32_t height = 0;
  uint32_t pixel_size = 0;  // of a colour, or of an index into the palette
  uint8_t descriptor = 0;
  bool is_packed = false;
  PixelFormat colors;
  ByteView palette;
  uint32_t first_color = 0;

  uint64_t plain_size() const { return uint64_t{width} * height * pixel_size; }
};

Result<Bytes> unpack_runs(Reader in, const Layout& layout) {
  Bytes plain;
  plain.reserve(layout.plain_size());
  while (plain.size() < layout.plain_size()) {
    const uint8_t packet = TRY(in.u8());
    const uint32_t count = (packet % kLongestRun) + 1;
    const bool repeats = packet >= kLongestRun;
    const ByteView pixels = TRY(in.bytes((repeats ? 1 : count) * layout.pixel_size));
    for (uint32_t copy = 0; copy < (repeats ? count : 1); ++copy)
      plain.insert(plain.end(), pixels.begin(), pixels.end());
  }
  plain.resize(layout.plain_size());
  return plain;
}

Result<Bytes> look_up_colors(ByteView indices, const Layout& layout) {
  const uint32_t color_size = layout.colors.pixel_size;
  Bytes colors;
  for (size_t at = 0; at < indices.size(); at += layout.pixel_size) {
    const uint32_t index = layout.pixel_size == 1 ? indices[at] : load<uint16_t>(indices, at);
    const uint64_t offset = uint64_t{index - layout.first_color} * color_size;
    if (!fits(offset, color_size, layout.palette.size())) {
      return fail(ErrorKind::kMalformed, "pixel ", at / layout.pixel_size, " has colour ", index,
                  ", which the palette lacks");
    }
    const ByteView color = layout.palette.subspan(offset, color_size);
    colors.insert(colors.end(), color.begin(), color.end());
  }
  return colors;
}

void turn_upright(Surface& surface, uint8_t descriptor) {
  const auto pixel = [&surface](size_t x, size_t y) { return surface.rgba.data() + (((y * surface.width) + x) * 4); };
  for (size_t y = 0; (descriptor & kFromTop) == 0 && y < surface.height / 2; ++y) {
    std::swap_ranges(pixel(0, y), pixel(0, y + 1), pixel(0, surface.height - 1 - y));
  }
  for (size_t y = 0; (descriptor & kFromRight) != 0 && y < surface.height; ++y) {
    for (size_t x = 0; x < surface.width / 2; ++x) {
      std::swap_ranges(pixel(x, y), pixel(x + 1, y), pixel(surface.width - 1 - x, y));
    }
  }
}

bool is_invisible(const Surface& surface) {
  for (size_t at = 3; at < surface.rgba.size(); at += 4) {
    if (surface.rgba[at] != 0) return false;
  }
  return true;
}

class TgaImage final : public Image {
 public:
  TgaImage(const Reader& pixels, const Layout& layout) : pixels_(pixels), layout_(layout) {}

  Shape shape() const override { return {layout_.width, layout_.height, 1, 1, layout_.colors.has_alpha()}; }

  Result<Surface> decode(uint32_t level, uint32_t face) const override {
    if (level != 0 || face != 0) return fail(ErrorKind::kInvalid, "a TGA file holds only one picture");
    Bytes stored = layout_.is_packed ? TRY(within(unpack_runs(pixels_, layout_), "pixels"))
                                     : to_bytes(TRY(Reader(pixels_).bytes(layout_.plain_size())));
    if (!layout_.palette.empty()) stored = TRY(look_up_colors(stored, layout_));
    Surface surface = decode_pixels(layout_.colors, stored, layout_.width, layout_.height);
    turn_upright(surface, layout_.descriptor);
    // Some programs store alpha without declaring it. Others leave the fourth byte zero.
    if ((layout_.descriptor & kAlphaBits) == 0 && is_invisible(surface)) show_channels(surface, Channels::kColor);
    return surface;
  }

 private:
  Reader pixels_;
  Layout layout_;
};

Result<PixelFormat> color_format(ByteView header, uint32_t bits_at, bool is_grey) {
  constexpr auto kMasked = PixelFormat::Kind::kMasked;
  const uint32_t bits = header[bits_at];
  const bool has_alpha_bit = bits == 16 && (header[kDescriptorAt] & kAlphaBits) != 0;
  if (bits == 8) return PixelFormat{kMasked, 1, {0xFF, 0xFF, 0xFF, 0}};
  if (bits == 16 && is_grey) return PixelFormat{kMasked, 2, {0xFF, 0xFF, 0xFF, 0xFF00}};
  if (bits == 15 || bits == 16) return PixelFormat{kMasked, 2, {0x7C00, 0x3E0, 0x1F, has_alpha_bit ? 0x8000U : 0}};
  if (bits == 24 || bits == 32)
    return PixelFormat{kMasked, bits / 8, {0xFF'0000, 0xFF00, 0xFF, bits == 32 ? 0xFF00'0000 : 0}};
  return malformed_at(bits_at, "a colour cannot have ", bits, " bits");
}

// Leaves `in` at the pixels.
Result<Layout> read_layout(Reader& in) {
  const ByteView header = TRY(within(in.bytes(kTgaHeaderSize), "header"));
  const uint8_t type = header[kTypeAt] & ~kRunLength;
  if (type < kPaletted || type > kTgaGrey) return malformed_at(kTypeAt, "unknown TGA picture type ", header[kTypeAt]);
  Layout layout = {.width = load<uint16_t>(header, kTgaWidthAt),
                   .height = load<uint16_t>(header, kTgaHeightAt),
                   .pixel_size = (header[kTgaBitsAt] + 7U) / 8,
                   .descriptor = header[kDescriptorAt],
                   .is_packed = (header[kTypeAt] & kRunLength) != 0,
                   .colors = TRY(color_format(header, type == kPaletted ? kColorBitsAt : kTgaBitsAt, type == kTgaGrey)),
                   .first_color = load<uint16_t>(header, kFirstColorAt)};
  TRY(check_image_size(layout.width, layout.height, kTgaWidthAt));
  TRY(within(in.skip(header[0]), "comment"));
  const uint32_t colors = header[1] != 0 ? load<uint16_t>(header, kColorCountAt) : 0;
  const ByteView palette = TRY(within(in.bytes(colors * ((header[kColorBitsAt] + 7U) / 8)), "palette"));
  if (type != kPaletted) return layout;
  if (palette.empty()) return malformed_at(kColorCountAt, "the palette is missing");
  if (layout.pixel_size != 1 && layout.pixel_size != 2) {
    return malformed_at(kTgaBitsAt, "an index into the palette cannot have ", header[kTgaBitsAt], " bits");
  }
  layout.palette = palette;
  return layout;
}

}  // namespace

Status read_tga(Document& document) {
  document.format = "TGA";
  Reader in(document.bytes);
  const Layout layout = TRY(read_layout(in));
  document.facts.add_count("width", layout.width);
  document.facts.add_count("height", layout.height);
  document.facts.add("pixel format", cat(layout.colors.name(), layout.palette.empty() ? "" : ", palette",
                                         layout.is_packed ? ", run-length" : ""));
  const uint64_t pixels = uint64_t{layout.width} * layout.height;
  TRY(layout.is_packed ? in.expect((pixels + kLongestRun - 1) / kLongestRun, 1 + layout.pixel_size, "runs of pixels")
                       : in.expect(pixels, layout.pixel_size, "pixels"));
  document.image = std::make_shared<TgaImage>(in, layout);
  return {};
}

}  // namespace erfscope
