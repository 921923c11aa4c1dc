#include "base/limits.h"
#include "formats/texture/pixels.h"

namespace erfscope {

uint64_t PixelFormat::stored_size(uint32_t width, uint32_t height) const {
  if (kind == Kind::kMasked) return uint64_t{width} * height * pixel_size;
  const uint64_t blocks = uint64_t{(width + 3) / 4} * ((height + 3) / 4);
  return blocks * (kind == Kind::kDxt1 || kind == Kind::kOneChannelBlocks ? 8 : 16);
}

bool PixelFormat::has_alpha() const {
  return kind == Kind::kMasked ? masks[3] != 0 : kind != Kind::kOneChannelBlocks && kind != Kind::kTwoChannelBlocks;
}

std::string PixelFormat::name() const {
  constexpr std::array kNames = {"", "DXT1", "DXT3", "DXT5", "BC4", "BC5"};
  if (kind != Kind::kMasked) return kNames[std::to_underlying(kind)];
  const std::string_view letters = masks[0] != 0 && masks[0] == masks[1] ? "LLLAX" : "RGBAX";
  const auto letter_of = [&](uint32_t bit) {
    size_t channel = 0;
    while (channel < masks.size() && ((masks[channel] >> bit) & 1) == 0) ++channel;
    return letters.substr(channel, 1);
  };
  std::string name;
  uint32_t run = 0;
  for (uint32_t bit = pixel_size * 8; bit-- > 0;) {
    ++run;
    if (bit == 0 || letter_of(bit - 1) != letter_of(bit)) append(name, letter_of(bit), std::exchange(run, 0));
  }
  return name;
}

Status check_image_size(uint32_t width, uint32_t height, uint64_t offset) {
  if (width == 0 || height == 0) return malformed_at(offset, "the picture is ", width, " by ", height, " pixels");
  if (std::max(width, height) <= limits::kImageSide) return {};
  return fail(ErrorKind::kLimit, "the picture is ", grouped(width), " by ", grouped(height),
              " pixels, over the limit of ", grouped(limits::kImageSide), " a side");
}

}  // namespace erfscope
