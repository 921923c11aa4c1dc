#include "builders/texture_builder.h"
#include "support/support.h"

namespace erfscope {
namespace {

using testing::ElementsAre;

Bytes shown(Channels channels, Bytes pixel) {
  Surface surface = {1, 1, std::move(pixel)};
  show_channels(surface, channels);
  return surface.rgba;
}

TEST(Image, ShowsSingleChannelsAsOpaqueGrey) {
  EXPECT_THAT(shown(Channels::kAll, {1, 2, 3, 4}), ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(shown(Channels::kColor, {1, 2, 3, 4}), ElementsAre(1, 2, 3, 255));
  EXPECT_THAT(shown(Channels::kGreen, {1, 2, 3, 4}), ElementsAre(2, 2, 2, 255));
  EXPECT_THAT(shown(Channels::kAlpha, {1, 2, 3, 4}), ElementsAre(4, 4, 4, 255));
}

TEST(Image, RebuildsNormalsFromAlphaAndGreen) {
  EXPECT_THAT(shown(Channels::kNormal, {128, 128, 128, 128}), ElementsAre(128, 128, 255, 255));
  // x = 0.6 gives z = 0.8.
  EXPECT_THAT(shown(Channels::kNormal, {128, 128, 128, 204}), ElementsAre(204, 128, 229, 255));
}

TEST(Image, AThumbnailComesFromTheSmallestLevelThatIsLargeEnough) {
  const Bytes levels = from_hex("01010101010101010101010101010101 02020202 03");
  const DocumentPtr file = read_document("a.dds", texture::dds({4, 4, "", 0x20000, 8, {0xFF}, 3}, levels));
  EXPECT_EQ(must(make_thumbnail(*file->image, 2)).rgba[0], 2);
  EXPECT_EQ(must(make_thumbnail(*file->image, 64)).width, 4);
}

TEST(Image, AThumbnailOfAPictureWithoutLevelsIsAveraged) {
  const DocumentPtr file = read_document("a.tga", texture::tga({5, 1, 3, 8}, from_hex("00 10 20 40 60")));
  EXPECT_THAT(must(make_thumbnail(*file->image, 2)).rgba, ElementsAre(0x10, 0x10, 0x10, 255, 0x50, 0x50, 0x50, 255));
}

}  // namespace
}  // namespace erfscope
