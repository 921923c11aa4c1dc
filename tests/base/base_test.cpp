#include <charconv>
#include <random>

#include "base/reader.h"
#include "support/support.h"
#include "text/json.h"
#include "text/numbers.h"
#include "text/text_file.h"

namespace erfscope {
namespace {

using testing::ElementsAre;

TEST(Numbers, FloatsAreWrittenInTheirShortestForm) {
  EXPECT_EQ(shortest(0.1F), "0.1");
  EXPECT_EQ(shortest(28.2F), "28.2");
  EXPECT_EQ(shortest(-0.0F), "-0");
  EXPECT_EQ(shortest(16777216.0F), "16777216");
  EXPECT_EQ(shortest(16777215.0F), "16777215");
  EXPECT_EQ(shortest(123456792.0F), "123456790");
  EXPECT_EQ(shortest(3.4028235e38F), "3.4028235e+38");
  EXPECT_EQ(shortest(1e-45F), "1e-45");
  EXPECT_EQ(shortest(0.1 + 0.2), "0.30000000000000004");
  EXPECT_EQ(shortest(std::nanf("")), "NaN");
  EXPECT_EQ(shortest(-HUGE_VAL), "-Infinity");
}

TEST(Numbers, AnyFloatHasTheDigitsThatTheStandardLibraryGivesIt) {
  std::mt19937 random(1);
  for (int i = 0; i < 20'000; ++i) {
    const auto number = std::bit_cast<float>(static_cast<uint32_t>(random()));
    if (!std::isfinite(number)) continue;
    std::array<char, 32> standard{};
    std::to_chars(standard.data(), standard.data() + 31, number, std::chars_format::scientific);
    ASSERT_EQ(parse_double(shortest(number)), parse_double(standard.data())) << standard.data();
  }
}

TEST(Numbers, AreReadWholeOrNotAtAll) {
  EXPECT_EQ(parse_unsigned("18446744073709551615"), UINT64_MAX);
  EXPECT_EQ(parse_signed("-9223372036854775808"), INT64_MIN);
  EXPECT_EQ(parse_unsigned("0x1F"), 31U);
  for (const char* text : {"", "18446744073709551616", "-1", "12a", "1.0", " 1"})
    EXPECT_FALSE(parse_unsigned(text)) << text;
  for (const char* text : {"", "1,5", "1.5x", "0x10"}) EXPECT_FALSE(parse_double(text)) << text;
}

TEST(Strings, GlobsMatchTheWholeText) {
  EXPECT_TRUE(matches_glob("sword.uti", "*.uti"));
  EXPECT_TRUE(matches_glob("épée.uti", "?p?e*"));
  EXPECT_TRUE(matches_glob("a.uti.uti", "*.uti"));
  EXPECT_FALSE(matches_glob("sword.utix", "*.uti"));
  EXPECT_FALSE(matches_glob(std::string(200, 'a'), "*a*a*a*a*a*a*a*a*b"));
}

TEST(Strings, LinesEndInAnyOfThreeWays) {
  EXPECT_THAT(split_lines("a\r\nb\rc\n\nd"), ElementsAre("a", "b", "c", "", "d"));
}

TEST(Encoding, CodePagesReadAndWrite) {
  EXPECT_EQ(decode(from_hex("80 E9"), kWestern), "€é");
  EXPECT_EQ(decode(from_hex("CC E5 F7"), 1251), "Меч");
  EXPECT_EQ(decode(from_hex("A3 F3 64 9F"), 1250), "Łódź");
  EXPECT_EQ(encode("Меч", 1251), from_hex("CC E5 F7"));
  EXPECT_FALSE(encode("Меч", kWestern));
}

TEST(Encoding, BrokenInputBecomesValidUtf8) {
  EXPECT_EQ(decode(from_hex("61 C0 80 ED A0 80"), kUtf8), "a\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD");
  EXPECT_EQ(decode(from_hex("00D8 6100"), kUtf16Little), "\uFFFDa");
}

TEST(Encoding, CaseIsFoldedBeyondAscii) {
  EXPECT_EQ(fold_case("ÉPÉE ŁÓDŹ МЕЧ Ёж ΣΟΦΌΣ ß"), "épée łódź меч ёж σοφόσ ß");
}

TEST(TextFile, ReadsTheSameInEveryEncoding) {
  const std::string text = "é\r\n<b>";
  const std::vector<std::pair<Bytes, uint32_t>> files = {{to_bytes(text), 4},
                                                         {to_bytes("\uFEFF" + text), 7},
                                                         {encode_utf16("\uFEFF" + text), 8},
                                                         {encode_utf16("\uFEFF" + text, Endian::kBig), 8},
                                                         {encode_utf16(text), 6},
                                                         {from_hex("E9 0D 0A 3C 62 3E"), 3}};
  for (const auto& [bytes, offset] : files) {
    const TextFile file(bytes);
    EXPECT_TRUE(looks_like_text(bytes));
    EXPECT_EQ(file.text(), text) << file.encoding();
    EXPECT_EQ(file.file_offset(4), offset) << file.encoding();
    EXPECT_EQ(file.line(5), 2U);
    EXPECT_EQ(file.column(5), 2U);
  }
}

TEST(Reader, NamesTheRangeThatDoesNotFit) {
  const Bytes bytes(40'000);
  EXPECT_EQ(error_of(Reader(bytes).at(0x9F00).bytes(4096)),
            "4,096 bytes at 0x9F00 run past the end of the file (40,000 bytes)");
  EXPECT_FALSE(Reader(bytes).at(8).bytes(UINT64_MAX));
  EXPECT_FALSE(Reader(bytes).expect(uint64_t{1} << 62, 4, "items"));
}

TEST(Json, EscapesTextAndNamesWhatIsNoNumber) {
  EXPECT_EQ(Json().begin_array().value("a\"\\\n\x01").value(std::nanf("")).value(1.5F).end_array().take(),
            R"(["a\"\\\n\u0001","NaN",1.5])");
}

}  // namespace
}  // namespace erfscope
