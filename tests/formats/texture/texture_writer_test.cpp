#include "formats/texture/texture_writer.h"

#include "support/support.h"

namespace erfscope {
namespace {

Surface gradient(uint32_t width, uint32_t height, uint8_t alpha) {
  Surface surface{width, height};
  for (uint32_t pixel = 0; pixel < width * height; ++pixel)
    surface.rgba.insert(surface.rgba.end(), {static_cast<uint8_t>(4 * (pixel % width)), 200,
                                             static_cast<uint8_t>(2 * (pixel / width)), alpha});
  return surface;
}

int largest_difference(const Surface& a, const Surface& b) {
  int largest = 0;
  for (size_t at = 0; at < a.rgba.size(); ++at) largest = std::max(largest, std::abs(a.rgba[at] - b.rgba.at(at)));
  return largest;
}

TEST(TextureWriter, APngBecomesEachFormatWithAllItsMipmaps) {
  struct Case {
    uint8_t alpha;
    TextureOptions options;
    std::string facts;
    int tolerance;
  };
  for (const Case& one : {Case{255, {}, "DXT1 6", 8}, Case{90, {}, "DXT5 6", 8},
                          Case{90, {Pixels::kUncompressed, false}, "A8R8G8B8 1", 0},
                          Case{255, {Pixels::kUncompressed}, "X8R8G8B8 6", 0}}) {
    const Surface picture = gradient(32, 8, one.alpha);
    const WrittenTexture texture =
        must(write_dds(must(picture_of(*read_document("a.png", encode_png(picture)))), one.options));
    const DocumentPtr dds = read_document("a.dds", texture.bytes);
    EXPECT_EQ(
        fact_of(dds->facts, "pixel format") + " " + fact_of(dds->facts, "mip levels") + messages_of(dds->diagnostics),
        one.facts);
    EXPECT_LE(largest_difference(picture, must(dds->image->decode(0, 0))), one.tolerance) << one.facts;
    EXPECT_NEAR(must(dds->image->decode(dds->image->shape().levels - 1, 0)).rgba[1], 200, one.tolerance);
    EXPECT_THAT(texture.notes, testing::IsEmpty());
  }
}

TEST(TextureWriter, SaysWhatIsLostOrUnusual) {
  EXPECT_THAT(
      must(write_dds(gradient(6, 4, 0), {Pixels::kDxt1})).notes,
      testing::ElementsAre(testing::HasSubstr("not powers of two"), testing::HasSubstr("transparency is lost")));
}

TEST(TextureWriter, AReplacedRealTextureKeepsItsFormat) {
  SKIP_WITHOUT_SAMPLES();
  std::set<std::string> formats;
  for (const std::string& name : samples_in("dragon-age/mod")) {
    const DocumentPtr original = read_document(name, read_sample(name));
    if (!original->image) continue;
    const DocumentPtr replaced = read_document(name, must(write_texture_like(*original, gradient(8, 8, 255))).bytes);
    formats.insert(fact_of(replaced->facts, "pixel format"));
    EXPECT_EQ(fact_of(replaced->facts, "pixel format"), fact_of(original->facts, "pixel format"));
    EXPECT_EQ(replaced->image->shape().levels > 1, original->image->shape().levels > 1);
    EXPECT_EQ(as_text(replaced->bytes).substr(76, 36), as_text(original->bytes).substr(76, 36)) << name;
    EXPECT_LE(largest_difference(gradient(8, 8, 255), must(replaced->image->decode(0, 0))), 9);
  }
  EXPECT_GE(formats.size(), 3U);
}

}  // namespace
}  // namespace erfscope
