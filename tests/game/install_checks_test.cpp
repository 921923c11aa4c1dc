#include "builders/story_builder.h"
#include "filetypes/file_types.h"
#include "game/overview.h"
#include "jobs/problems.h"
#include "support/install.h"

namespace erfscope {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

class Verdict : public InstallTest {
 protected:
  // What needs action, each as "kind path: label: text".
  std::vector<std::string> pressing() {
    const std::vector<std::string> all = run(verdict_job(game));
    std::vector<std::string> lines;
    for (size_t i = 0; i < all.size(); ++i) {
      if (findings[i].severity == Severity::kNote) continue;
      EXPECT_NE(findings[i].effect, "") << all[i];
      EXPECT_NE(findings[i].advice, "") << all[i];
      lines.push_back(all[i]);
    }
    return lines;
  }

  void put_add_in(std::string_view uid) { put(cat("D/AddIns/", uid, "/core/data/", uid, ".nss")); }

  static Bytes hairs(std::string_view entries) {
    return to_bytes(cat("<morph_config><hairs><human_male>", entries, "</human_male></hairs></morph_config>"));
  }
};

TEST_F(Verdict, AnEmptyListIsAnError) {
  put_add_in("a");
  put("D/Settings/AddIns.xml", Bytes());
  EXPECT_THAT(pressing(), ElementsAre(AllOf(StartsWith("addin-list"), HasSubstr("is empty"))));
}

TEST_F(Verdict, AMalformedListIsAnErrorWithItsLine) {
  put_add_in("a");
  list(listed("a") + "<AddInItem Name='Bows & Arrows'/>");
  EXPECT_THAT(pressing(), ElementsAre(HasSubstr("AddIns.xml: line 3: malformed XML")));
}

TEST_F(Verdict, FoldersAndTheListHaveToAgree) {
  put_add_in("unlisted");
  put_add_in("fine");
  list(listed("fine") + listed("gone"));
  EXPECT_THAT(pressing(), ElementsAre(AllOf(StartsWith("addin-no-folder"), HasSubstr("gone")),
                                      AllOf(StartsWith("addin-unlisted"), HasSubstr("AddIns/unlisted"))));
}

TEST_F(Verdict, APrerequisiteHasToBeOn) {
  for (const char* uid : {"a", "off"}) put_add_in(uid);
  list(listed("a", 1, "Enabled='1'", "<PrereqList><PrereqItem UID='off'/><PrereqItem UID='absent'/></PrereqList>") +
       listed("off", 1, "Enabled='0'"));
  EXPECT_THAT(pressing(), ElementsAre(HasSubstr("needs off, which is turned off"),
                                      HasSubstr("needs absent, which is not installed")));
  const Overview overview = overview_of(game);
  ASSERT_EQ(overview.add_ins.size(), 2U);
  EXPECT_TRUE(overview.add_ins[0].is_on);
  EXPECT_FALSE(overview.add_ins[1].is_on);
}

TEST_F(Verdict, OnlyOneCreatorListIsReadAndItsFilesHaveToBeThere) {
  put("G/packages/core/data/2da.erf/m2da_base.gda", tables::gda({{"ID", tables::kInt}, {"Worksheet"}}, {}));
  put("O/a/chargenmorphcfg.xml", hairs("<resource name='bob'/>"));
  put("O/b/chargenmorphcfg.xml", hairs("<resource name='braid'/><resource name=''/>"));
  EXPECT_THAT(pressing(),
              AllOf(Contains(AllOf(StartsWith("chargen-copies"), HasSubstr("1 choice of the others is lost"))),
                    Contains(AllOf(StartsWith("chargen-missing"), HasSubstr("braid.mmh")))));
}

TEST_F(Verdict, ADownloadInOverrideIsStillPacked) {
  put("O/hair.zip", archive::zip({text_file("a.nss", "")}));
  put("O/deep/bow.7z", archive::zip({text_file("c.nss", "")}));
  add("Downloads/other.zip", archive::zip({text_file("b.nss", "")}));
  EXPECT_THAT(pressing(), ElementsAre(AllOf(StartsWith("still-packed"), HasSubstr("bow.7z")), HasSubstr("hair.zip")));
}

TEST_F(Verdict, ASaveThatListsAnAbsentAddInGetsAWarning) {
  put_add_in("here");
  list(listed("here"));
  put("D/Characters/Wren/Saves/Slot_1/a.das", story::save_state({.add_ins = {{"here", "Here"}, {"gone", "Gone Mod"}}}));
  EXPECT_THAT(pressing(), ElementsAre(AllOf(StartsWith("save-addin"), HasSubstr("lists Gone Mod (not installed)"))));
}

TEST_F(Verdict, RowsOfDifferentCampaignsDoNotClash) {
  list(listed("a") + "<AddInItem UID='b' ExtendedModuleUID='DAO_PRC_EP_1' Enabled='1'><Type>1</Type></AddInItem>");
  put("D/AddIns/a/module/override/abi_a.gda", ids({"2000001"}));
  put("D/AddIns/b/module/override/abi_b.gda", ids({"2000001"}));
  EXPECT_THAT(pressing(), IsEmpty());
  EXPECT_THAT(skipped, Contains(HasSubstr("other campaigns")));
}

TEST_F(Verdict, AHiddenCopyOfASheetHidesNoClash) {
  put("O/b/engineevents_fire.gda", ids({"2000001"}));
  put("O/a/engineevents_fire.gda", ids({"2000002"}));
  put("O/c/engineevents_ice.gda", ids({"2000001"}));
  EXPECT_THAT(pressing(), Contains(AllOf(StartsWith("id-clash"), HasSubstr("engineevents_ice.gda wins"))));
}

TEST_F(Verdict, ATableOfAnUnknownPrefixIsSaidToBeLeftOut) {
  put("O/novel_a.gda", ids({"1"}));
  EXPECT_THAT(pressing(), IsEmpty());
  EXPECT_THAT(skipped, Contains(HasSubstr("novel_a.gda: no known table begins so")));
}

TEST_F(Verdict, AFileThatCannotBeReadIsSaidToBeLeftOut) {
  put("O/strange.xyz", Bytes{0, 1, 2, 3});
  EXPECT_THAT(pressing(), IsEmpty());
  EXPECT_THAT(skipped, Contains(HasSubstr("strange.xyz")));
}

TEST_F(Verdict, EveryKindOfMalformedXmlIsAnError) {
  const std::vector<std::string> texts = {"<a>&</a>", "<a/><b/>", "<a x='1' x='2'/>", "", "<a>"};
  for (size_t i = 0; i < texts.size(); ++i) put(cat("O/", i, ".xml"), to_bytes(texts[i]));
  EXPECT_THAT(pressing(), AllOf(testing::SizeIs(texts.size()), testing::Each(StartsWith("file"))));
}

TEST_F(Verdict, ThePackagesOfOtherToolsNeedNoAddIn) {
  for (const char* name : {"a.dadbdata", "b.override"})
    add(cat("Downloads/", name), archive::zip({text_file("Manifest.xml", "<Manifest Type='B2B'/>")}));
  EXPECT_THAT(pressing(), IsEmpty());
}

TEST_F(Verdict, TheOfficialAddOnsHaveNoConflictAndNoProblem) {
  SKIP_WITHOUT_SAMPLES();
  for (const char* name : {"AddIns.xml", "Offers.xml"})
    put(cat("D/Settings/", name), read_sample(cat("dragon-age/official/", name)));
  const Bytes paths = read_sample("dragon-age/official/paths.txt");
  for (const std::string_view path : split_lines(as_text(paths))) {
    if (!path.empty())
      add(whole(cat("G/", path)), file_type_of(path).is_archive() ? archive::erf_v20({}) : to_bytes(path));
  }
  EXPECT_THAT(pressing(), IsEmpty());
  EXPECT_THAT(overview_of(game).mods, IsEmpty());
}

}  // namespace
}  // namespace erfscope
