#include "jobs/byte_filter.h"

#include "base/writer.h"
#include "builders/gff3_builder.h"
#include "builders/gff4_builder.h"
#include "support/support.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

TEST(ByteFilter, FindsATalkIdAtAnyPlaceInEitherByteOrder) {
  constexpr uint32_t kId = 0x1234'5678;
  // A few ids are sought in another way than many.
  for (const std::vector<uint32_t>& ids : {std::vector<uint32_t>{7, kId}, {7, 8, 9, 10, 11, kId}}) {
    ByteFilter filter;
    filter.add_talk_ids(ids);
    for (const Endian endian : {Endian::kLittle, Endian::kBig}) {
      for (size_t place = 0; place + 4 <= 70; ++place) {
        Bytes bytes(70, 0xEE);
        store(bytes, place, kId, endian);
        EXPECT_TRUE(filter.passes(bytes)) << place;
        store(bytes, place, kId + 0x1'0000, endian);
        EXPECT_FALSE(filter.passes(bytes)) << place;
      }
    }
  }
}

TEST(ByteFilter, FindsATextAtAnyPlaceOfAFileOfAnySize) {
  ByteFilter filter;
  filter.add_text("needle");
  for (size_t size = 6; size < 210; ++size) {
    for (size_t place = 0; place + 6 <= size; ++place) {
      std::string text(size, 'n');
      ASSERT_TRUE(filter.passes(as_bytes(text.replace(place, 6, "NeedlE")))) << size << " " << place;
      ASSERT_FALSE(filter.passes(as_bytes(text.replace(place, 6, "noodle")))) << size << " " << place;
    }
  }
}

bool passes(std::string_view query, ByteView bytes) {
  ByteFilter filter;
  filter.add_text(query);
  filter.add_number(Matcher(query));
  return filter.passes(bytes);
}

TEST(ByteFilter, SeeksValuesAndNotTheLabelsOrTemplatesOfAGff) {
  const Bytes gff3 = gff3::build("UTI", {{"Charges", gff3::i32(70'707)}, {"Tag", gff3::text("needle")}});
  EXPECT_TRUE(passes("needle", gff3));
  EXPECT_TRUE(passes("70707", gff3));
  EXPECT_FALSE(passes("charges", gff3));
  const Bytes gff4 = gff4::build({}, {"root", {{90'909, gff4::u32(70'707)}, {2, gff4::text("needle")}}});
  EXPECT_TRUE(passes("needle", gff4));
  EXPECT_TRUE(passes("70707", gff4));
  EXPECT_FALSE(passes("90909", gff4));
}

TEST(ByteFilter, SeeksAllOfAGffWhoseHeaderDoesNotSayWhereTheValuesAre) {
  EXPECT_TRUE(passes("needle", as_bytes("GFF V4.0PC  needle, and no offset that fits")));
  EXPECT_TRUE(passes("needle", as_bytes("UTI V3.2 is the start of this text on a needle")));
  EXPECT_TRUE(passes("needle", as_bytes("UTI V3.2 needle, and padding" + std::string(20, '\0'))));
}

TEST(ByteFilter, TakesNoStoredTextForAFormatsHeader) {
  ByteFilter filter;
  filter.add_text("needle");
  EXPECT_TRUE(filter.passes_text(as_bytes(cat("....V3.2", as_text(encode_utf16("a needle"))))));
  EXPECT_FALSE(filter.passes_text(encode_utf16("<a> &amp; a noodle")));
}

TEST(ByteFilter, SeeksUtf16OnlyWhereAFormatCanHoldIt) {
  ByteFilter filter;
  filter.add_text("needle");
  const std::string wide(as_text(encode_utf16("a needle")));
  EXPECT_TRUE(filter.passes(as_bytes("GFF V4.0PC  " + wide)));
  EXPECT_TRUE(filter.passes(as_bytes("GFF V4.0PC  a needle")));
  EXPECT_TRUE(filter.passes(as_bytes("UTI V3.2a needle")));
  EXPECT_FALSE(filter.passes(as_bytes("UTI V3.2" + wide)));
}

}  // namespace
}  // namespace erfscope
