#include "base/reader.h"
#include "base/writer.h"
#include "builders/gff4_builder.h"
#include "shapes/tree/field.h"
#include "shapes/tree/tree_path.h"
#include "support/support.h"

namespace erfscope::gff4 {
namespace {

using testing::HasSubstr;

DocumentPtr read(const Struct& root, const Header& header = {}) {
  return read_document("test.gff", build(header, root));
}

Struct every_type() {
  return {"root",
          {{100, u8(255)},
           {101, i8(-128)},
           {102, u16(65535)},
           {103, i16(-2)},
           {104, u32(4294967295)},
           {105, i32(-7)},
           {106, u64(18446744073709551615U)},
           {107, i64(-9007199254740993)},
           {108, f32(0.1F)},
           {109, f64(0.1)},
           {110, vector3(1, 2.5F, -3)},
           {111, color(1, 0, 0, std::nanf(""))},
           {112, text("Grüße 🐉")},
           {113, talk(42, "inline")},
           {114, list({text("a"), text("b")})},
           {115, generic(text("held"))},
           {116, generics({{"node", {{1, text("first")}}}, {"leaf", {{2, i32(5)}}}})},
           {117, references({{"item", {{3, u8(9)}}}})},
           {118, empty_generic()}}};
}

class Gff4Variants : public testing::TestWithParam<std::tuple<Endian, bool>> {};

TEST_P(Gff4Variants, ReadsEveryTypeExactly) {
  const DocumentPtr file =
      read(every_type(), {.endian = std::get<0>(GetParam()), .shared_strings = std::get<1>(GetParam())});
  EXPECT_EQ(messages_of(file->diagnostics), "");
  const std::map<std::string, std::string> expected = {{"100", "255"},
                                                       {"101", "-128"},
                                                       {"102", "65535"},
                                                       {"103", "-2"},
                                                       {"104", "4294967295"},
                                                       {"105", "-7"},
                                                       {"106", "18446744073709551615"},
                                                       {"107", "-9007199254740993"},
                                                       {"108", "0.1"},
                                                       {"109", "0.1"},
                                                       {"110", "1 2.5 -3"},
                                                       {"111", "1 0 0 NaN"},
                                                       {"112", "Grüße 🐉"},
                                                       {"113", "inline"},
                                                       {"113/id", "42"},
                                                       {"114/1", "b"},
                                                       {"115", "held"},
                                                       {"116/0/1", "first"},
                                                       {"116/1/2", "5"},
                                                       {"117/0/3", "9"},
                                                       {"118", ""}};
  for (const auto& [path, value] : expected) EXPECT_EQ(text_at(*file, path), value) << path;
}

TEST_P(Gff4Variants, AListOfThreeFloatVectorsStepsBySixteenBytes) {
  const DocumentPtr file = read({"root", {{1, list({vector3(1, 2, 3), vector3(4, 5, 6), vector3(7, 8, 9)})}}},
                                {.endian = std::get<0>(GetParam()), .shared_strings = std::get<1>(GetParam())});
  EXPECT_EQ(text_at(*file, "1/1"), "4 5 6");
  EXPECT_EQ(text_at(*file, "1/2"), "7 8 9");
  EXPECT_EQ(node_at(*file, "1/1").data.offset - node_at(*file, "1/0").data.offset, 16);
  EXPECT_EQ(node_at(*file, "1/1").data.size, 12);
}

INSTANTIATE_TEST_SUITE_P(ByteOrdersAndVersions, Gff4Variants,
                         testing::Combine(testing::Values(Endian::kLittle, Endian::kBig), testing::Bool()));

TEST(Gff4, ReadsTheOutlineOfATriggerInARealSave) {
  SKIP_WITHOUT_SAMPLES();
  const DocumentPtr save = read_document("a.das", read_sample("dragon-age/saves/Lia-Slot_5/CastleCousland3.das"));
  EXPECT_EQ(text_at(*save, "16001/0/16012/0/16101/1"), "-2.1904144 3.8677063 0");
}

TEST(Gff4, NamesItsLabelsAndFindsThemByNameOrNumber) {
  const DocumentPtr file = read({"root", {{16003, in_place({"part", {{16212, u32(36979)}}})}, {16237, u8(1)}}});
  EXPECT_EQ(node_at(*file, "16003/16212").name, "SAVEGAME_MONEY");
  EXPECT_EQ(text_at(*file, "16003/savegame_money"), "36979");
  EXPECT_EQ(label_of(node_at(*file, "16237")), "16237");
}

TEST(Gff4, KeepsRepeatedLabelsApart) {
  const DocumentPtr file = read({"d6j", {{6136, u8(1)}, {6136, u8(2)}}});
  EXPECT_EQ(text_at(*file, "6136"), "1");
  EXPECT_EQ(text_at(*file, "6136[1]"), "2");
  EXPECT_EQ(path_of(must(resolve_path(*file->tree, "6136[1]"))), "6136[1]");
}

TEST(Gff4, GivesAStringItsPointerAndItsText) {
  const DocumentPtr file = read({"root", {{1, text("ab")}}});
  const Node node = node_at(*file, "1");
  EXPECT_EQ(hex_bytes(ByteView(file->bytes).subspan(node.data.offset, node.data.size)), "03000000610062000000");
  EXPECT_EQ(node.record.offset, load<uint32_t>(file->bytes, 24));
}

TEST(Gff4, ATalkStringWithoutTextHasOnlyItsId) {
  const DocumentPtr file = read({"root", {{1, talk(7)}}});
  EXPECT_EQ(Field(*file->tree)[1].talk_id(), 7U);
  EXPECT_TRUE(std::holds_alternative<std::monostate>(Field(*file->tree)[1].value()));
}

TEST(Gff4, ShowsASharedStructOnceAndLinksToIt) {
  const Item shared = reference({"leaf", {{5, u8(27)}}});
  const DocumentPtr file = read({"root", {{1, shared}, {2, shared}}});
  EXPECT_EQ(node_at(*file, "1").kind, NodeKind::kStruct);
  EXPECT_EQ(node_at(*file, "2").kind, NodeKind::kLink);
  EXPECT_EQ(text_at(*file, "2/5"), "27");
}

TEST(Gff4, StructsThatFanOutExponentiallyStaySmall) {
  Item level = reference({"leaf", {{1, u8(1)}}});
  for (int depth = 0; depth < 60; ++depth) level = reference({"fork", {{1, level}, {2, level}}});
  EXPECT_EQ(fact_of(read({"root", {{1, level}}})->facts, "fields"), "122");
}

// One template with one field of the given type word, and one pointer as the data.
Bytes one_field(uint32_t word, uint32_t cell) {
  Writer out;
  out.text("GFF V4.0PC  TESTV0.1").u32(1).u32(56).text("self").u32(1).u32(44).u32(4);
  return out.u32(1).u32(word).u32(0).u32(cell).take();
}

TEST(Gff4, ARootThatPointsAtItselfIsALink) {
  const DocumentPtr file = read_document("a", one_field(0x6000'0000, 0));
  EXPECT_EQ(node_at(*file, "1").kind, NodeKind::kLink);
  EXPECT_EQ(messages_of(file->diagnostics), "");
}

TEST(Gff4, AStructThatHoldsItselfInPlaceIsBroken) {
  EXPECT_THAT(text_at(*read_document("a", one_field(0x4000'0000, 0)), "1"), HasSubstr("template self contains itself"));
}

TEST(Gff4, AGenericWithoutTheReferenceFlagHoldsItsValueInPlace) {
  Bytes bytes = one_field(0xFFFF, 0);
  bytes.push_back(23);
  EXPECT_EQ(text_at(*read_document("a", bytes), "1"), "23");
}

TEST(Gff4, AListCountIsTestedAgainstTheFile) {
  Bytes bytes = one_field(0x8000'0004, 4);
  bytes.insert(bytes.end(), 4, 0xFF);
  EXPECT_THAT(messages_of(read_document("a", bytes)->diagnostics), HasSubstr("4,294,967,295 list items cannot fit"));
}

TEST(Gff4, OneBrokenFieldLeavesTheOthersReadable) {
  Bytes bytes = build({}, {"root", {{1, text("lost")}, {2, u32(5)}}});
  store<uint32_t>(bytes, load<uint32_t>(bytes, 24), 0x7000);
  const DocumentPtr file = read_document("a", bytes);
  EXPECT_EQ(node_at(*file, "1").kind, NodeKind::kBroken);
  EXPECT_THAT(messages_of(file->diagnostics), HasSubstr("TAG: 4 bytes at 0x7050 run past the end of the file"));
  EXPECT_EQ(text_at(*file, "2"), "5");
}

TEST(Gff4, AFileWithoutDataShowsItsTemplates) {
  Bytes bytes = build({}, {"root", {{1, u8(0)}}});
  bytes.resize(load<uint32_t>(bytes, 24));
  const DocumentPtr file = read_document("a", bytes);
  EXPECT_THAT(messages_of(file->diagnostics), HasSubstr("templates but no data"));
  EXPECT_EQ(node_at(*file, "0/1 TAG").type, "uint8");
}

// A chain of structs, each pointing at the next.
Bytes chain(uint32_t depth) {
  Writer out(Endian::kLittle, one_field(0x6000'0000, 4));
  for (uint32_t level = 2; level < depth; ++level) out.u32(level * 4);
  return out.u32(0xFFFFFFFF).take();
}

TEST(Gff4, HoldsToTheDepthLimit) {
  EXPECT_EQ(messages_of(read_document("a", chain(1024))->diagnostics), "");
  EXPECT_THAT(messages_of(read_document("a", chain(1025))->diagnostics), HasSubstr("limit of 1,024 levels"));
}

}  // namespace
}  // namespace erfscope::gff4
