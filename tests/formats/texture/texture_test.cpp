#include "base/writer.h"
#include "builders/texture_builder.h"
#include "support/support.h"

namespace erfscope::texture {
namespace {

using testing::HasSubstr;

DocumentPtr read_dds(const DdsHeader& header, std::string_view pixels) {
  return read_document("test.dds", dds(header, from_hex(pixels)));
}

DocumentPtr read_tga(const TgaHeader& header, std::string_view pixels) {
  return read_document("TEST.TGA", tga(header, from_hex(pixels)));
}

// Each pixel as RRGGBBAA.
std::string pixels_of(const DocumentPtr& file, uint32_t level = 0, uint32_t face = 0) {
  if (!file->image) return messages_of(file->diagnostics);
  const Result<Surface> surface = file->image->decode(level, face);
  if (!surface) return surface.error().message();
  std::vector<std::string> pixels;
  for (size_t at = 0; at < surface->rgba.size(); at += 4)
    pixels.push_back(hex_bytes(ByteView(surface->rgba).subspan(at, 4)));
  return join(pixels, " ");
}

TEST(Dds, Dxt1HasFourColoursOrThreeAndAHole) {
  EXPECT_EQ(pixels_of(read_dds({4, 1, "DXT1"}, "00F8 1F00 E4000000")), "FF0000FF 0000FFFF AA0055FF 5500AAFF");
  EXPECT_EQ(pixels_of(read_dds({4, 1, "DXT1"}, "1F00 00F8 E4000000")), "0000FFFF FF0000FF 7F007FFF 00000000");
}

TEST(Dds, Dxt3HasPlainAlphaAndNoHole) {
  EXPECT_EQ(pixels_of(read_dds({4, 1, "DXT3"}, "10F8000000000000 1F00 00F8 E4000000")),
            "0000FF00 FF000011 5500AA88 AA0055FF");
}

TEST(Dds, Dxt5HasEightAlphaLevelsOrSixAndTheExtremes) {
  // The indices are 0, 2, 6 and 7.
  EXPECT_EQ(pixels_of(read_dds({4, 1, "DXT5"}, "4600 900F00000000 0000000000000000")),
            "00000046 0000003C 00000014 0000000A");
  EXPECT_EQ(pixels_of(read_dds({4, 1, "DXT5"}, "0A3C 900F00000000 0000000000000000")),
            "0000000A 00000014 00000000 000000FF");
}

TEST(Dds, ReadsOneAndTwoChannelBlocksAndTheDx10Header) {
  EXPECT_EQ(pixels_of(read_dds({1, 1, "ATI1"}, "4600000000000000")), "464646FF");
  EXPECT_EQ(pixels_of(read_dds({1, 1, "ATI2"}, "4600000000000000 8000000000000000")), "468000FF");
  EXPECT_EQ(pixels_of(read_dds({1, 1, "DX10"}, "47000000 03000000 00000000 01000000 00000000 00F81F0000000000")),
            "FF0000FF");
}

TEST(Dds, CutsBlocksAtSidesThatFourDoesNotDivide) {
  const auto color_at = [](uint32_t x, uint32_t y) {
    return Rgba{uint8_t(x < 4 ? 255 : 0), uint8_t(y < 4 ? 255 : 0), 0, 255};
  };
  const DocumentPtr file = read_document("odd.dds", dds(paint(7, 5, color_at), "DXT1"));
  EXPECT_EQ(must(file->image->decode(0, 0)).rgba, paint(7, 5, color_at).rgba);
  EXPECT_EQ(must(file->image->decode(1, 0)).rgba.size(), 3 * 2 * 4);
  EXPECT_EQ(fact_of(file->facts, "mip levels"), "3");
}

TEST(Dds, ReadsAnyMasks) {
  const auto expect = [](uint32_t flags, uint32_t bits, std::array<uint32_t, 4> masks, const char* stored,
                         const char* read) {
    const DocumentPtr file = read_dds({1, 1, "", flags, bits, masks}, stored);
    EXPECT_EQ(cat(fact_of(file->facts, "pixel format"), " ", pixels_of(file)), read);
  };
  expect(0x41, 32, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}, "01020304", "A8R8G8B8 03020104");
  expect(0x40, 32, {0xFF0000, 0xFF00, 0xFF, 0}, "01020300", "X8R8G8B8 030201FF");
  expect(0x40, 24, {0xFF, 0xFF00, 0xFF0000, 0}, "010203", "B8G8R8 010203FF");
  expect(0x41, 16, {0xF00, 0xF0, 0xF, 0xF000}, "3412", "A4R4G4B4 22334411");
  expect(0x40, 16, {0xF800, 0x7E0, 0x1F, 0}, "E007", "R5G6B5 00FF00FF");
  expect(0x41, 32, {0x3FF, 0xFFC00, 0x3FF00000, 0xC0000000}, "FF030040", "A2B10G10R10 FF000055");
  expect(0x20000, 8, {0xFF, 0, 0, 0}, "7B", "L8 7B7B7BFF");
  expect(0x20001, 16, {0xFF, 0, 0, 0xFF00}, "7B10", "A8L8 7B7B7B10");
}

const DdsHeader kGreyCube = {2, 2, "", 0x20000, 8, {0xFF}, 2, true};

TEST(Dds, EachCubeFaceIsFollowedByItsOwnLevels) {
  const DocumentPtr file = read_dds(kGreyCube, "0000000001 1010101011 2020202021 3030303031 4040404041 5050505051");
  EXPECT_EQ(file->image->shape().faces, 6);
  EXPECT_EQ(pixels_of(file, 1, 4), "414141FF");
  EXPECT_THAT(pixels_of(file, 2, 0), HasSubstr("no mip level 2"));
}

TEST(Dds, ATruncatedFileShowsWhatIsWholeAndSaysWhatIsNot) {
  const DocumentPtr file = read_dds(kGreyCube, "0000000001 1010101011 2020");
  EXPECT_EQ(file->image->shape().faces, 2);
  EXPECT_THAT(messages_of(file->diagnostics), HasSubstr("pixels: 30 bytes at 0x80 run past the end"));
  EXPECT_EQ(read_dds(kGreyCube, "00000000")->image->shape().levels, 1);
  EXPECT_EQ(read_dds(kGreyCube, "000000")->image, nullptr);
}

TEST(Dds, SaysWhyItCannotBeShown) {
  EXPECT_THAT(pixels_of(read_dds({20000, 4, "DXT1"}, "")), HasSubstr("over the limit of 16,384 a side"));
  EXPECT_THAT(pixels_of(read_dds({0, 4, "DXT1"}, "")), HasSubstr("0 by 4 pixels"));
  EXPECT_THAT(pixels_of(read_dds({4, 4, "UYVY"}, "")), HasSubstr("format UYVY"));
  EXPECT_THAT(pixels_of(read_dds({4, 4, "DX10"}, "62000000 03000000 00000000 01000000 00000000")), HasSubstr("BC7"));
  EXPECT_THAT(pixels_of(read_dds({.bits = 0}, "")), HasSubstr("cannot have 0 bits"));
}

TEST(Dds, RealIconsWithoutAnAlphaMaskAreOpaque) {
  SKIP_WITHOUT_SAMPLES();
  for (const std::string& path : samples_in("dragon-age/mod/core/override/Phoenix/Icons")) {
    const DocumentPtr icon = read_document(path, read_sample(path));
    ASSERT_EQ(fact_of(icon->facts, "pixel format"), "X8R8G8B8") << path;
    const Surface surface = must(icon->image->decode(0, 0));
    const Surface stored = paint(surface.width, surface.height, [&](uint32_t x, uint32_t y) {
      const size_t at = 128 + (((y * surface.width) + x) * 4);
      return Rgba{icon->bytes[at + 2], icon->bytes[at + 1], icon->bytes[at], 255};
    });
    EXPECT_EQ(surface.rgba, stored.rgba) << path;
  }
}

TEST(Dds, OnlyTheRealNormalMapsLookLikeOne) {
  SKIP_WITHOUT_SAMPLES();
  for (const std::string& path : samples_in("dragon-age")) {
    if (!path.ends_with(".dds")) continue;
    const DocumentPtr file = read_document(path, read_sample(path));
    ASSERT_EQ(messages_of(file->diagnostics), "") << path;
    EXPECT_EQ(is_packed_normal_map(must(make_thumbnail(*file->image, 64))), path.ends_with("_0n.dds")) << path;
  }
}

TEST(Tga, StartsAtAnyCorner) {
  const auto from = [](uint8_t corner) {
    return pixels_of(read_tga({.type = 3, .bits = 8, .descriptor = corner}, "01020304"));
  };
  EXPECT_EQ(from(0x00), "030303FF 040404FF 010101FF 020202FF");
  EXPECT_EQ(from(0x20), "010101FF 020202FF 030303FF 040404FF");
  EXPECT_EQ(from(0x30), "020202FF 010101FF 040404FF 030303FF");
}

TEST(Tga, RunsMayCrossRows) {
  EXPECT_EQ(pixels_of(read_tga({.type = 10, .descriptor = 0x20}, "82 010203 00 040506")),
            "030201FF 030201FF 030201FF 060504FF");
}

TEST(Tga, LooksColoursUpInThePalette) {
  const TgaHeader header = {2, 1, 1, 8, 0, from_hex("010203 040506")};
  EXPECT_EQ(pixels_of(read_tga(header, "0100")), "060504FF 030201FF");
  EXPECT_THAT(pixels_of(read_tga(header, "0102")), HasSubstr("pixel 1 has colour 2"));
}

TEST(Tga, UndeclaredAlphaCountsUnlessItIsAllZero) {
  EXPECT_EQ(pixels_of(read_tga({1, 1, 2, 32}, "01020380")), "03020180");
  EXPECT_EQ(pixels_of(read_tga({1, 1, 2, 32}, "01020300")), "030201FF");
  EXPECT_EQ(pixels_of(read_tga({1, 1, 2, 32, 8}, "01020300")), "03020100");
  EXPECT_EQ(pixels_of(read_tga({1, 1, 2, 16}, "007C")), "FF0000FF");
}

TEST(Tga, RefusesMorePixelsThanTheFileCanHold) {
  EXPECT_EQ(read_tga({16000, 16000, 10}, "FF010203")->image, nullptr);
  EXPECT_THAT(pixels_of(read_tga({.type = 10}, "00010203")), HasSubstr("past the end"));
}

}  // namespace
}  // namespace erfscope::texture
