#include "base/reader.h"
#include "base/writer.h"
#include "builders/gff3_builder.h"
#include "support/support.h"
#include "text/encoding.h"

namespace erfscope::gff3 {
namespace {

using testing::HasSubstr;

DocumentPtr read(const Fields& fields, std::string_view version = "V3.2", Family family = Family::kDragonAge) {
  return read_document("test.uti", build("UTI", fields, version), family);
}

TEST(Gff3, ReadsEveryTypeExactly) {
  const DocumentPtr file = read({{"u8", {0, 0xAAAAAAFF}},
                                 {"i8", {1, 0x80}},
                                 {"u16", {2, 0xFFFF}},
                                 {"i16", {3, 0xFFFE}},
                                 {"u32", u32(UINT32_MAX)},
                                 {"i32", i32(-1)},
                                 {"u64", {6, 0, Bytes(8, 0xFF)}},
                                 {"i64", {7, 0, Writer().put(INT64_MIN).take()}},
                                 {"f32", f32(0.3F)},
                                 {"f64", {9, 0, Writer().put(1e-300).take()}},
                                 {"SixteenLetterName", text("caf\xE9")},
                                 {"resource", resource("a_name_longer_than_sixteen")},
                                 {"blob", {13, 0, from_hex("02000000 BEEF")}},
                                 {"struct", nested({{"inner", u8(1)}}, 7)},
                                 {"list", list({{}, {{"a", u8(2)}, {"a", u8(3)}}})},
                                 {"turn", {16, 0, Writer().f32(0).f32(0).f32(0.5F).f32(1).take()}},
                                 {"vector", {17, 0, Writer().f32(1).f32(2).f32(3).take()}},
                                 {"strref", {18, 0, Writer().u32(4).u32(101).take()}}});
  EXPECT_EQ(messages_of(file->diagnostics), "");
  const std::map<std::string, std::string> expected = {{"u8", "255"},
                                                       {"i8", "-128"},
                                                       {"u16", "65535"},
                                                       {"i16", "-2"},
                                                       {"u32", "4294967295"},
                                                       {"i32", "-1"},
                                                       {"u64", "18446744073709551615"},
                                                       {"i64", "-9223372036854775808"},
                                                       {"f32", "0.3"},
                                                       {"f64", "1e-300"},
                                                       {"SixteenLetterNam", "café"},
                                                       {"resource", "a_name_longer_than_sixteen"},
                                                       {"blob", "BEEF"},
                                                       {"struct/inner", "1"},
                                                       {"list/1/a", "2"},
                                                       {"list/1/a[1]", "3"},
                                                       {"turn", "0 0 0.5 1"},
                                                       {"vector", "1 2 3"},
                                                       {"strref", "101"}};
  for (const auto& [path, value] : expected) EXPECT_EQ(text_at(*file, path), value) << path;
  EXPECT_EQ(node_at(*file, "struct").type, "struct 7");
}

TEST(Gff3, EachLanguageHasItsCodePage) {
  const Fields fields = {{"Name", localized(5, {{4, "\xCC\xE5\xF7"}, {11, "\xA3"}})}};
  EXPECT_EQ(text_at(*read(fields), "Name/Russian"), "Меч");
  EXPECT_EQ(text_at(*read(fields), "Name/Polish (female)"), "Ł");
  EXPECT_EQ(text_at(*read(fields), "Name/id"), "5");
  EXPECT_EQ(text_at(*read(fields, "V3.2", Family::kAurora), "Name/German"), "Ìå÷");
  EXPECT_EQ(text_at(*read({{"Name", localized(5, {{28, "Меч"}})}}, "V3.3"), "Name/Russian"), "Меч");
}

TEST(Gff3, ReadsTheEastAsianCodePages) {
  EXPECT_EQ(text_at(*read({{"Name", localized(5, {{20, "\x8C\x95"}})}}), "Name/Japanese"), "剣");
}

TEST(Gff3, AFieldsRecordAndItsDataLieApart) {
  const DocumentPtr file = read({{"Tag", text("ab")}});
  const Node node = node_at(*file, "Tag");
  EXPECT_EQ(hex_bytes(ByteView(file->bytes).subspan(node.record.offset, node.record.size)), "0A0000000000000000000000");
  EXPECT_EQ(hex_bytes(ByteView(file->bytes).subspan(node.data.offset, node.data.size)), "020000006162");
}

TEST(Gff3, AStructThatContainsItselfIsALink) {
  Bytes bytes = build("UTI", {{"Self", nested({})}});
  store<uint32_t>(bytes, load<uint32_t>(bytes, 16) + 8, 0);
  EXPECT_EQ(node_at(*read_document("a", bytes), "Self/Self/Self").kind, NodeKind::kLink);
}

TEST(Gff3, OneBrokenFieldLeavesTheOthersReadable) {
  const DocumentPtr file = read({{"Odd", {99}}, {"Far", {10, 5000}}, {"Cost", i32(80)}});
  EXPECT_THAT(text_at(*file, "Odd"), HasSubstr("unknown type 99"));
  EXPECT_THAT(messages_of(file->diagnostics), HasSubstr("Far: byte 5,000 of the value block does not exist"));
  EXPECT_EQ(text_at(*file, "Cost"), "80");
}

TEST(Gff3, ATruncatedFileSaysWhereItEnds) {
  Bytes bytes = build("UTI", {{"Cost", i32(80)}});
  bytes.resize(70);
  EXPECT_EQ(messages_of(read_document("a", bytes)->diagnostics),
            "error: field block: 12 bytes at 0x44 run past the end of the file (70 bytes)\n");
}

}  // namespace
}  // namespace erfscope::gff3
