#include "builders/table_builder.h"
#include "formats/readable.h"
#include "formats/talk/talk_table.h"
#include "shapes/tree/field.h"
#include "support/support.h"
#include "support/tables.h"

namespace erfscope::tables {
namespace {

using testing::HasSubstr;

const Strings kStrings = {{900, "Grüße 🐉"}, {3, "Wolf"}, {41, ""}};

Bytes packed(const std::vector<gff4::Item>& code, uint32_t bits, uint32_t second_start) {
  using namespace gff4;
  const auto entry = [](uint32_t id, uint32_t start) {
    return Struct{"HSTR", {{19004, u32(id)}, {19005, u32(start)}}};
  };
  return build(
      {"TLK ", "V0.4"},
      {"HTLK",
       {{19006, structs({entry(1, 0), entry(2, second_start)})}, {19007, list(code)}, {19008, list({u32(bits)})}}});
}

TEST(TalkTable, EveryDragonAgeVersionGivesItsStringsInTheOrderOfTheirIds) {
  for (const Bytes& bytes :
       {listed_talk(kStrings), huffman_talk(kStrings), huffman_talk(kStrings, {"TLK ", "V0.4", Endian::kBig})}) {
    const DocumentPtr file = read_document("Mod_DE-de.tlk", bytes);
    ASSERT_EQ(messages_of(file->diagnostics), "");
    EXPECT_EQ(grid_of(*file->table), "ID|Text\n3|Wolf\n41|\n900|Grüße 🐉");
    EXPECT_EQ(file->talk->text(41), "");
    EXPECT_EQ(file->talk->text(42), std::nullopt);
    EXPECT_EQ(file->talk->text(kNoTalkId), std::nullopt);
    EXPECT_EQ(file->talk->language(), "German");
  }
}

TEST(TalkTable, ItsCellsLeadToFieldsAndItsOwnIdsAreNoReferences) {
  const DocumentPtr file = read_document("a.tlk", listed_talk(kStrings));
  EXPECT_EQ(text_at(*file, file->table->field_path(0, 1)), "Wolf");
  EXPECT_EQ(node_at(*file, file->table->field_path(0, 0)).role, Role::kPlain);
  EXPECT_EQ(file->table->columns()[0].role, Role::kPlain);
}

TEST(TalkTable, ReportsAnIdThatOccursTwice) {
  const DocumentPtr file = read_document("a.tlk", huffman_talk({{5, "first"}, {5, "second"}}));
  EXPECT_EQ(file->talk->text(5), "first");
  EXPECT_EQ(messages_of(file->diagnostics), "warning: string id 5 occurs more than once\n");
}

TEST(TalkTable, DecodesThePublishedHuffmanVector) {
  using gff4::i32;
  EXPECT_EQ(grid_of(*read_document("a.tlk", packed({i32(-66), i32(-67), i32(0), i32(-1)}, 0x18, 2))->table),
            "ID|Text\n1|AB\n2|B");
}

TEST(TalkTable, ABrokenHuffmanStringSaysWhyAndLeavesTheOthers) {
  using gff4::i32;
  const DocumentPtr cut = read_document("a.tlk", packed({i32(-66), i32(-67), i32(0), i32(-1)}, 0x18, 6));
  EXPECT_EQ(grid_of(*cut->table), "ID|Text\n1|AB\n2| (its text runs past the last bit of field 19008)");
  EXPECT_THAT(messages_of(cut->diagnostics), HasSubstr("string 2: its text runs past"));
  EXPECT_THAT(messages_of(read_document("a.tlk", packed({i32(7), i32(-1)}, 0, 0))->diagnostics),
              HasSubstr("leads outside"));
  EXPECT_THAT(messages_of(read_document("a.tlk", packed({}, 0, 0))->diagnostics), HasSubstr("leads outside"));
}

TEST(TalkTable, AClassicOneUsesItsLanguagesCodePageAndSkipsUnusedIds) {
  const DocumentPtr file = read_document("dialog.tlk", classic_talk(5, {{"\xA3\xF3\x64\x9F"}, {}, {"", "vo_sigh"}}));
  EXPECT_EQ(grid_of(*file->table), "ID|Text|Sound|Seconds\n0|Łódź||\n2||vo_sigh|1.5");
  EXPECT_EQ(file->talk->language(), "Polish");
}

TEST(TalkTable, AClassicOneThatIsCutShortKeepsItsEarlierStrings) {
  Bytes bytes = classic_talk(0, {{"One"}, {"Two"}});
  bytes.pop_back();
  const DocumentPtr file = read_document("dialog.tlk", bytes);
  EXPECT_EQ(file->talk->text(0), "One");
  EXPECT_THAT(messages_of(file->diagnostics), HasSubstr("string 1: 3 bytes"));
}

TEST(TalkTable, TakesItsLanguageFromTheEndOfItsName) {
  EXPECT_EQ(language_of_file("data/core_en-us.tlk"), "English");
  EXPECT_EQ(language_of_file("a_b_ja-jp.tlk"), "Japanese");
  EXPECT_EQ(language_of_file("core_pt-br.tlk"), "pt-br");
  EXPECT_EQ(language_of_file("dialog.tlk"), "");
}

TEST(TalkTable, AsPlainTextOnlyIdsStartALine) {
  FakeLookup lookup;
  const DocumentPtr file = lookup.add("a.tlk", listed_talk({{1, "One\r\n2 more"}, {2, ""}, {3, "Three"}}));
  EXPECT_EQ(must(to_plain_text(*file, lookup)), "1\tOne\n\t2 more\n3\tThree\n");
}

TEST(TalkTable, RealOnesAgreeWithAnotherReader) {
  SKIP_WITHOUT_SAMPLES();
  uint32_t compared = 0;
  for (const std::string& reading : samples_in("readings")) {
    if (!reading.ends_with(".tlk.xml")) continue;
    const std::string path = reading.substr(9, reading.size() - 13);
    const DocumentPtr xml = read_document(reading, read_sample(reading));
    std::map<std::string, std::string> expected;
    for (const Field string : Field(*xml->tree)["tlk"]) {
      if (string["@id"] && !string.text().empty()) expected[string["@id"].text()] = string.text();
    }
    const DocumentPtr file = read_document(path, read_sample(path));
    std::map<std::string, std::string> read;
    for (uint32_t row = 0; row < file->talk->row_count(); ++row) {
      if (!file->talk->text_at(row).empty()) read[cat(file->talk->id_at(row))] = file->talk->text_at(row);
    }
    EXPECT_EQ(read, expected) << path;
    ++compared;
  }
  EXPECT_EQ(compared, 5);
}

}  // namespace
}  // namespace erfscope::tables
