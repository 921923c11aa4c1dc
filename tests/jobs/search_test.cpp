#include "jobs/search.h"

#include <set>

#include "builders/gff4_builder.h"
#include "builders/story_builder.h"
#include "examples/examples.h"
#include "game/values.h"
#include "jobs/byte_filter.h"
#include "support/open_files.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Search : public WorkspaceTest {
 protected:
  std::vector<std::string> find(const SearchQuery& query) { return run(must(search_job(game, query))); }
};

TEST_F(Search, FindsTextWithoutCaseInEveryEncodingAndInsideCompression) {
  const Bytes wide = gff4::build({}, {"root", {{1, gff4::text("Старый МЕЧ")}, {2, gff4::text("ÉPÉE")}}});
  const Bytes narrow = item({{"Name", gff3::localized(0, {{4, "\xCC\xE5\xF7"},
                                                          {2,
                                                           "\xE9p\xE9"
                                                           "e"}})}});
  add("a.erf",
      archive::erf_v22({{"narrow.uti", narrow}, {"wide.gff", wide}, {"x.xml", encode_utf16("<a b='&#233;p&#233;e'/>")}},
                       {1}));
  EXPECT_THAT(find({"меч"}),
              ElementsAre("match a.erf/narrow.uti: Name/Russian: Меч", "match a.erf/wide.gff: TAG: Старый МЕЧ"));
  EXPECT_THAT(find({"Épée"}), ElementsAre(HasSubstr("Name/French"), HasSubstr("NAME: ÉPÉE"), HasSubstr("a/@b: épée")));
}

TEST_F(Search, FindsANumberOnlyAsAWhole) {
  add("a.uti", item({{"Cost", gff3::i32(80)},
                     {"More", gff3::i32(180)},
                     {"Less", gff3::i32(-80)},
                     {"Scale", gff3::f32(80)},
                     {"Tag", gff3::text("x800")}}));
  EXPECT_THAT(find({"80"}), ElementsAre("match a.uti: Cost: 80", "match a.uti: Scale: 80"));
  EXPECT_THAT(find({"-80"}), ElementsAre("match a.uti: Less: -80"));
  EXPECT_THAT(find({"80", "", "float"}), ElementsAre("match a.uti: Scale: 80"));
  EXPECT_THAT(find({"80", "cos"}), ElementsAre("match a.uti: Cost: 80"));
  EXPECT_THAT(find({"", "more"}), ElementsAre("match a.uti: More: 180"));
}

TEST_F(Search, ASpokenPhraseFindsItsLineThroughTheTalkTable) {
  add("a_en-us.tlk", tables::huffman_talk({{600123, "Enchantment? Enchantment!"}}));
  add("a_de-de.tlk", tables::listed_talk({{600123, "Verzauberung!"}}));
  add("sandal.dlg", story::conversation({0}, {{"OWNER", 600123}}));
  EXPECT_THAT(find({"enchantment!"}), ElementsAre(HasSubstr("a_en-us.tlk: row 600123"),
                                                  HasSubstr("“Enchantment? Enchantment!” (string 600123)")));
  EXPECT_EQ(findings[1].spot.field, "12002/0/12201/id");
  game.choose({.language = "de-de"});
  EXPECT_THAT(find({"verzauberung"}), Contains(HasSubstr("sandal.dlg")));
}

TEST_F(Search, GoesByTheSpokenLinesThatItIsGiven) {
  add("a_en-us.tlk", tables::huffman_talk({{600123, "Enchantment!"}, {600124, "Not this"}}));
  add("sandal.dlg", story::conversation({0}, {{"OWNER", 600123}}));
  const std::vector<uint32_t> spoken = lines_saying(game, "enchant");
  EXPECT_THAT(spoken, ElementsAre(600123));
  EXPECT_EQ(find({.text = "enchant", .spoken = spoken}), find({"enchant"}));
  EXPECT_THAT(find({.text = "enchant", .spoken = std::vector<uint32_t>()}), ElementsAre(HasSubstr("a_en-us.tlk")));
}

TEST_F(Search, FindsALineOfAListedTalkTableByItsWordsOrItsIdAndAConsolesUseOfIt) {
  add("a_en-us.tlk", tables::listed_talk({{600123, "Enchantment!"}, {600124, "Not this"}}));
  add("console.gff", gff4::build({.endian = Endian::kBig}, {"root", {{100, gff4::talk(600123)}}}));
  EXPECT_THAT(find({"enchant"}), ElementsAre(HasSubstr("a_en-us.tlk: row 600123"), HasSubstr("console.gff")));
  EXPECT_THAT(find({"600124"}), ElementsAre(HasSubstr("a_en-us.tlk: row 600124")));
}

TEST_F(Search, ATalkTableTooLargeForABatchIsSearchedAndCountedOnce) {
  add("a_en-us.tlk", tables::listed_talk({{1, std::string(5U << 20, 'x')}, {2, "Enchantment!"}}));
  EXPECT_THAT(find({"enchant"}), ElementsAre(HasSubstr("a_en-us.tlk: row 2")));
  EXPECT_EQ(must(search_job(game, {"enchant"}))->run(0).examined, 1U);
}

TEST_F(Search, TheBatchOfALargeTalkTableIsAtHandOnlyWhereThatHasBeenRead) {
  add("a.txt", Bytes(1U << 20, 'x'));
  add("b_en-us.tlk", tables::listed_talk({{1, std::string(5U << 20, 'x')}, {2, "Enchantment!"}}));
  add("c_en-us.tlk", tables::listed_talk({{3, "Enchantment?"}}));
  const SearchQuery told = {.text = "enchant", .spoken = std::vector<uint32_t>{2, 3}};
  EXPECT_THAT(must(search_job(game, told))->batches_at_hand(), IsEmpty());
  EXPECT_THAT(must(search_job(game, {"enchant"}))->batches_at_hand(), ElementsAre(1));
}

TEST_F(Search, SaysWhatItCouldNotSearch) {
  add("bad.erf", {});
  add("locked.erf", archive::erf_v22({text_file("a.txt", "secret"), text_file("b.txt", "")}, {0, 2, "1"}));
  EXPECT_THAT(find({"secret"}), IsEmpty());
  EXPECT_THAT(skipped,
              ElementsAre(HasSubstr("bad.erf: not an ERF"), "locked.erf: it is encrypted, and has not been unlocked"));
  ASSERT_TRUE(workspace.unlock(at("1"), "1"));
  EXPECT_THAT(find({"secret"}), ElementsAre("match locked.erf/a.txt: line 1: secret"));
}

TEST(ByteFilter, RulesOutWhatLacksTheText) {
  ByteFilter filter;
  filter.add_text("phoenix eye");
  EXPECT_FALSE(filter.passes(to_bytes(std::string(100, 'p') + "phoenix heart and eye")));
  for (size_t lead = 0; lead < 40; ++lead)
    EXPECT_TRUE(filter.passes(encode_utf16(std::string(lead, 'p') + "PHOENIX Eye", Endian::kBig)));
}

TEST(ByteFilter, NeverRulesOutAValueThatParsingFinds) {
  for (const Files& files : {field_examples(), resource_examples(), model_examples()}) {
    for (const auto& [name, bytes] : files) {
      const DocumentPtr document = read_document(name, bytes);
      // The other formats show words of their own, such as opcodes and names of flags, which are not searched.
      if (!document->format.starts_with("GFF") && document->format != "XML") continue;
      std::set<std::string> seen;
      ASSERT_TRUE(for_each_value(*document, [&](const HeldValue& held) {
        const std::string text = to_text(held.value);
        const bool is_plain = to_number(held.value) || std::holds_alternative<std::string>(held.value);
        if (!is_plain || seen.size() > 12 || text.empty() || text.contains('\n') || text == "NaN" ||
            !seen.insert(text).second)
          return;
        ByteFilter filter;
        filter.add_text(text);
        filter.add_number(Matcher(text));
        EXPECT_TRUE(filter.passes(bytes)) << name << ": " << text;
      }));
    }
  }
}

}  // namespace
}  // namespace erfscope
