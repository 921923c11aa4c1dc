#include "jobs/conflicts.h"

#include "support/open_files.h"

namespace erfscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Conflicts : public WorkspaceTest {
 protected:
  // Copies that all differ.
  std::vector<std::string> among(const std::vector<std::string>& paths) {
    for (const std::string& path : paths)
      add(path, path.ends_with(".erf") || path.ends_with(".rim") ? archive::erf_v20({text_file("A.uti", path)})
                                                                 : to_bytes(path));
    return run(conflicts_job(game));
  }

  void list_add_ins(std::string_view items) {
    add("docs/Settings/AddIns.xml", to_bytes(cat("<AddInsList>", items, "</AddInsList>")));
  }
};

TEST_F(Conflicts, TheUsersOverrideBeatsEverything) {
  add("game/bin_ship/daorigins.exe", {});
  EXPECT_THAT(among({"game/packages/core/data/a.erf", "game/packages/core/override/a.uti",
                     "BioWare/Dragon Age/packages/core/override/sub/a.UTI", "docs/AddIns/x/core/data/x.erf"}),
              ElementsAre("conflict BioWare/Dragon Age/packages/core/override/sub/a.UTI: 4 copies: likely winner: the "
                          "documents' packages/core/override comes "
                          "before the install's packages/core/override"));
}

TEST_F(Conflicts, AnAddInBeatsTheGame) {
  EXPECT_THAT(among({"game/packages/core/patch/p.erf", "game/modules/Single Player/data/s.erf",
                     "docs/addins/x/core/data/x.erf"}),
              ElementsAre(HasSubstr("conflict docs/addins/x/core/data/x.erf/A.uti")));
}

TEST_F(Conflicts, InsideTheCorePatchBeatsData) {
  EXPECT_THAT(among({"game/packages/core/data/a.erf", "game/packages/core/patch/b.erf"}),
              ElementsAre(HasSubstr("inside packages/core, patch comes before data")));
}

TEST_F(Conflicts, TheEarlierAddInWinsWhateverItsPriorityUnlessItIsDisabled) {
  list_add_ins(
      "<AddInItem UID='Off' Enabled='0'/><AddInItem UID='Z' Priority='1'/><AddInItem UID='A' Priority='900'/>");
  EXPECT_THAT(
      among({"docs/AddIns/a/core/override/a.uti", "docs/AddIns/z/core/data/a.uti",
             "docs/AddIns/off/core/override/a.uti"}),
      ElementsAre(
          "conflict docs/AddIns/z/core/data/a.uti: 3 copies: likely winner: z is listed before a in AddIns.xml"));
}

TEST_F(Conflicts, TwoSubfoldersOfOneOverrideAreUndecided) {
  EXPECT_THAT(among({"override/one/a.uti", "override/two/a.uti"}),
              ElementsAre(HasSubstr("undecided: the order between archives or subfolders")));
}

TEST_F(Conflicts, AddInsThatAreNotListedAreUndecided) {
  EXPECT_THAT(among({"addins/a/core/data/a.uti", "addins/b/core/override/a.uti"}),
              ElementsAre(HasSubstr("undecided: between add-ins")));
}

TEST_F(Conflicts, IdenticalCopiesAreSetApart) {
  add("one/a.uti", to_bytes("same"));
  add("two.erf", archive::erf_v22({text_file("a.uti", "same")}, {7}));
  EXPECT_THAT(among({}), ElementsAre("identical one/a.uti: 2 copies: all copies are identical"));
  add("three/a.uti", to_bytes("diff"));
  EXPECT_THAT(among({}), ElementsAre(HasSubstr("undecided")));
  EXPECT_EQ(findings[0].related[2].note, "identical to copy 1");
}

TEST_F(Conflicts, OnlyWhatTheGameLoadsByNameCanConflict) {
  for (const char* name : {"Save.das", "Save.das.met", "screen.dds", "Manifest.xml", "README", "readme.txt"}) {
    EXPECT_THAT(among({cat("one/", name), cat("two/", name)}), IsEmpty()) << name;
  }
}

TEST_F(Conflicts, CopiesInDifferentLevelsNeverMeet) {
  EXPECT_THAT(among({"game/packages/core/env/lak100d/lak100d.rim", "game/packages/core/env/den200d/den200d_0.rim"}),
              IsEmpty());
}

}  // namespace
}  // namespace erfscope
