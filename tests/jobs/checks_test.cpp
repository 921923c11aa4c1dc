#include "game/checks/checks.h"

#include "builders/story_builder.h"
#include "jobs/problems.h"
#include "support/open_files.h"

namespace erfscope {
namespace {

using namespace tables;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Problems : public WorkspaceTest {
 protected:
  // Each as "severity kind path: label: text".
  std::vector<std::string> check(Severity least = Severity::kNote) {
    const std::vector<std::string> all = run(problems_job(game));
    std::vector<std::string> lines;
    for (size_t i = 0; i < all.size(); ++i) {
      EXPECT_TRUE(findings[i].severity == Severity::kNote || !findings[i].advice.empty()) << all[i];
      if (findings[i].severity >= least) lines.push_back(cat(enumerator_name(*findings[i].severity), " ", all[i]));
    }
    return lines;
  }

  void add_game(Files more = {}) {
    more.push_back(
        {"m2da_base.gda", gda({{"ID", kInt}, {"Worksheet"}}, {{"1", "ABI_"}, {"2", "Own_"}, {"10001", "single"}})});
    add("game/packages/core/data/2da.erf", archive::erf_v20(more));
  }
};

TEST_F(Problems, IdsClashOnlyWithinOnePrefix) {
  add("override/abi_one.gda", ids({"2000001", "2000002"}));
  add("override/ABI_two.GDA", ids({"2000002"}));
  add("override/prcscr_one.gda", ids({"2000002"}));
  EXPECT_THAT(check(), ElementsAre("error id-clash override/abi_one.gda: row 2000002: id 2000002 of abi_ clashes with "
                                   "ABI_two.GDA; abi_one.gda wins: inside one folder or archive the earlier file name "
                                   "comes first (seen in play)"));
}

TEST_F(Problems, FilesOfOneNameHideEachOtherAndDoNotMerge) {
  add("override/one/abi_x.gda", ids({"2000001"}));
  add("override/two/abi_x.gda", ids({"2000001"}));
  EXPECT_THAT(check(), IsEmpty());
}

TEST_F(Problems, TheGamesListSaysWhichTablesMerge) {
  add_game({{"own_base.gda", ids({"1"})}, {"single.gda", ids({"1"})}});
  add("docs/packages/core/override/own_mod.gda", ids({"1", "2"}));
  add("docs/packages/core/override/single_mod.gda", ids({"1"}));
  EXPECT_THAT(check(), ElementsAre(HasSubstr("note id-override docs/packages/core/override/own_mod.gda: row 1: id 1 of "
                                             "own_ clashes with own_base.gda; own_mod.gda wins"),
                                   HasSubstr("note unknown-table docs/packages/core/override/single_mod.gda")));
  EXPECT_THAT(game.tables().prefixes(), ElementsAre("m2da_", "own_", "single"));
  const MergedTable& merged = game.tables().table("own_");
  ASSERT_EQ(merged.rows.size(), 3U);
  EXPECT_EQ(merged.sheets[merged.rows[0].sheet].document->name, "own_mod.gda");
}

TEST_F(Problems, IdsAboveWhatATableCanUseAreErrors) {
  add("dagger_variation_x.gda", ids({"255", "256"}));
  add("apr_base_x.gda", ids({"65535", "65536"}));
  add("placeable_types_x.gda", ids({"65536"}));
  EXPECT_THAT(check(Severity::kWarning),
              ElementsAre(HasSubstr("id 65536 is above 65535"), HasSubstr("id 256 is above 255"),
                          HasSubstr("placeable_types_x.gda")));
}

TEST_F(Problems, AnIdInAKnownRangeIsANote) {
  add("prcscr_x.gda", ids({"5", "5680001", "2000000"}));
  EXPECT_THAT(check(),
              ElementsAre(HasSubstr("note id-range prcscr_x.gda: row 5: id 5 is in the range 0 to 1000000 of BioWare"),
                          HasSubstr("of The Winter Forge")));
}

TEST_F(Problems, FragmentsShouldHaveTheSameColumns) {
  add("abi_a.gda", gda({{"ID", kInt}, {"Script"}}, {{"2000001", ""}}));
  add("abi_b.gda", ids({"2000002"}));
  EXPECT_THAT(check(), ElementsAre("warning columns-differ abi_a.gda: : its columns differ from those of abi_b.gda; it "
                                   "lacks Label; it adds Script"));
}

TEST_F(Problems, AStringIdMayBeDefinedOncePerLanguage) {
  add("core_en-us.tlk", listed_talk({{7, "One"}}));
  add("core_de-de.tlk", listed_talk({{7, "Eins"}}));
  EXPECT_THAT(check(), IsEmpty());
  add("singleplayer_en-us.tlk", listed_talk({{7, "Other"}}));
  EXPECT_THAT(check(),
              ElementsAre("warning string-id-twice core_en-us.tlk: row 7: string id 7 is defined twice: also in "
                          "singleplayer_en-us.tlk, with other text"));
}

TEST_F(Problems, AnOverridePlotKeepsItsGuid) {
  add("game/packages/core/data/plots.erf",
      archive::erf_v20({{"same.plo", story::plot({"AA"})}, {"other.plo", story::plot({"BB"})}}));
  add("docs/packages/core/override/same.plo", story::plot({"aa"}));
  add("docs/packages/core/override/other.plo", story::plot({"CC"}));
  EXPECT_THAT(
      check(),
      ElementsAre(HasSubstr("error plot-guid docs/packages/core/override/other.plo: : its GUID cc differs from bb")));
}

TEST_F(Problems, AMissingReferenceIsOnlyANoteUntilTheGameIsOpen) {
  add("a.mao", to_bytes("<MaterialObject><Texture Name='mml_tDiffuse' ResName='gone.dds'/><Texture "
                        "Name='mml_tLightmap' ResName='LM.dds' RequiresID='true'/></MaterialObject>"));
  EXPECT_THAT(check(), ElementsAre(testing::StartsWith("note missing-reference a.mao")));
  add_game();
  EXPECT_THAT(check(), ElementsAre(testing::AllOf(testing::StartsWith("warning missing-reference a.mao"),
                                                  HasSubstr("gone.dds"))));
}

TEST_F(Problems, AManifestAgreesWithItsDazipsFolders) {
  const NamedFile manifest = {"Manifest.xml", story::manifest(story::add_in_item("My_Mod", "Mine"))};
  add("good.dazip", archive::zip({manifest, text_file("contents/AddIns/my_mod/core/a.txt", "a")}));
  add("loose/Manifest.xml", manifest.bytes);
  EXPECT_THAT(check(), IsEmpty());
  add("wrong.dazip", archive::zip({manifest, text_file("Contents/addins/other/core/a.txt", "a")}));
  add("none.dazip", archive::zip({{"folder/Manifest.xml", manifest.bytes}}));
  EXPECT_THAT(check(), ElementsAre(HasSubstr("no folder Contents/addins/My_Mod"),
                                   HasSubstr("Contents/addins/other belongs to no add-in"),
                                   HasSubstr("no Manifest.xml at its top")));
}

TEST_F(Problems, BrokenFilesAreErrorsWithTheirPlace) {
  add("Manifest.xml", to_bytes("<Manifest>\n<AddInsList></Manifest>"));
  add("cut.erf", Bytes(3));
  EXPECT_THAT(check(), Contains(HasSubstr("error file Manifest.xml: line 2: malformed XML")));
  EXPECT_THAT(check(), Contains(HasSubstr("error unreadable cut.erf")));
}

}  // namespace
}  // namespace erfscope
