#include <numeric>

#include "base/writer.h"
#include "formats/talk/talk_table.h"
#include "support/support.h"

namespace erfscope {
namespace {

constexpr std::string_view kSwordIn1251 = "\xCC\xE5\xF7";

DocumentPtr read_as(std::string name, std::string_view bytes, std::optional<CodePage> page = {}) {
  return read_document({.name = std::move(name), .encoding = page}, to_bytes(bytes));
}

TEST(CodePages, EveryByteOfASingleByteOneComesBack) {
  Bytes all(256);
  std::iota(all.begin(), all.end(), 0);
  for (const NamedCodePage& known : code_pages()) {
    if (known.page == kUtf8 || is_east_asian(known.page)) continue;
    EXPECT_EQ(encode(decode(all, known.page), known.page), all) << known.name;
  }
}

TEST(CodePages, TheEastAsianOnesReadAndWrite) {
  const std::vector<std::tuple<CodePage, std::string, std::string>> swords = {
      {932, "剣", "8C95"}, {949, "검", "B0CB"}, {936, "剑", "BDA3"}, {950, "劍", "BC43"}};
  for (const auto& [page, text, bytes] : swords) {
    EXPECT_EQ(decode(from_hex(bytes), page), text);
    EXPECT_EQ(encode(text, page), from_hex(bytes));
  }
}

TEST(CodePages, ASequenceThatKoreanLacksIsMarked) {
  EXPECT_THAT(decode(from_hex("C841 C841 B0CB"), 949),
              testing::AllOf(testing::StartsWith("\uFFFD"), testing::EndsWith("검")));
}

TEST(CodePages, AreNamedInAnyCase) {
  EXPECT_EQ(code_page_named("Windows-1251"), 1251);
  EXPECT_EQ(code_page_named("CP1250"), 1250);
  EXPECT_THAT(error_of(code_page_named("klingon")), testing::HasSubstr("utf-8, windows-1252"));
}

TEST(ChosenEncoding, MakesScriptsTablesAndTalkTablesReadable) {
  EXPECT_EQ(read_as("a.nss", cat("// ", kSwordIn1251), 1251)->text->content, "// Меч");
  EXPECT_EQ(read_as("a.nss", cat("// ", kSwordIn1251))->text->content, "// Ìå÷");
  EXPECT_EQ(to_text(read_as("a.2da", cat("2DA V2.0\n\nName\n0 ", kSwordIn1251), 1251)->table->cell(0, 1)), "Меч");

  Writer script(Endian::kBig);
  script.text("NCS V1.0B").u32(20).u8(4).u8(5).u16(3).text(kSwordIn1251);
  EXPECT_THAT(read_as("a.ncs", as_text(script.view()), 1251)->text->content, testing::HasSubstr("\"Меч\""));

  Writer talk;
  talk.text("TLK V3.0").u32(0).u32(1).u32(60).u32(1).fill(24).u32(0).u32(3).f32(0).text(kSwordIn1251);
  const DocumentPtr table = read_as("dialog.tlk", as_text(talk.view()), 1251);
  EXPECT_EQ(table->talk->text(0), "Меч");
  EXPECT_TRUE(table->takes_encoding);
}

TEST(ChosenEncoding, YieldsToAByteOrderMark) {
  const DocumentPtr text = read_as("a.txt", "\uFEFFМеч", 1250);
  EXPECT_EQ(text->text->content, "Меч");
  EXPECT_FALSE(text->takes_encoding);
}

TEST(DeclaredEncoding, IsWhatAnXmlFileIsReadIn) {
  const auto xml = [](std::string_view encoding) {
    return read_as("a.xml", cat("<?xml version='1.0' encoding='", encoding, "'?>\n<a>", kSwordIn1251, "</a>"));
  };
  EXPECT_EQ(text_at(*xml("Windows-1251"), "a"), "Меч");
  EXPECT_EQ(text_at(*xml("utf-16"), "a"), "Ìå÷");
  EXPECT_THAT(messages_of(xml("UTF-8")->diagnostics), testing::HasSubstr("line 2 has bytes that are not UTF-8"));
}

}  // namespace
}  // namespace erfscope
