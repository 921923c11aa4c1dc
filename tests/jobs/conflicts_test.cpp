#include "jobs/conflicts.h"

#include "support/install.h"

namespace erfscope {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

class Conflicts : public InstallTest {
 protected:
  std::vector<std::string> among(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) put(path);
    return run(conflicts_job(game));
  }
};

TEST_F(Conflicts, AModThatHidesAnothersFileNeedsAction) {
  EXPECT_THAT(among({"O/one/a.uti", "O/two/A.UTI", "G/packages/core/data/a.erf/a.uti"}),
              ElementsAre(AllOf(StartsWith("conflict"), HasSubstr("two/A.UTI: 3 copies: likely winner"))));
  EXPECT_EQ(findings[0].severity, Severity::kWarning);
}

TEST_F(Conflicts, TheGamesLayeringAndAReplacedGameFileAreNotes) {
  EXPECT_THAT(among({"G/packages/core/data/a.erf/a.uti", "G/packages/core/patch/p.erf/a.uti",
                     "G/packages/core/data/b.erf/b.uti", "O/b.uti"}),
              ElementsAre(HasSubstr("the game's own layering"), HasSubstr("a mod replaces the game's file")));
  EXPECT_EQ(findings[0].severity, Severity::kNote);
  EXPECT_EQ(findings[1].severity, Severity::kNote);
}

TEST_F(Conflicts, AddInsWhosePriorityIsNotKnownAreUndecided) {
  EXPECT_THAT(among({"addins/a/core/data/a.uti", "addins/b/core/override/a.uti"}),
              ElementsAre(HasSubstr("undecided: between add-ins")));
}

TEST_F(Conflicts, CopiesThatDifferOnlyInLineEndsAreIdentical) {
  put("O/a/x.nss", to_bytes("one\r\ntwo\r\n"));
  put("O/b.erf/x.nss", to_bytes("one\ntwo\n"));
  EXPECT_THAT(among({}), ElementsAre(StartsWith("identical")));
}

TEST_F(Conflicts, OfThreeCopiesTheRivalDiffersFromTheWinner) {
  put("O/c/x.uti", to_bytes("same"));
  put("O/b/x.uti", to_bytes("same"));
  EXPECT_THAT(among({"O/a/x.uti"}), ElementsAre(StartsWith("conflict")));
  const auto rival = std::ranges::find(findings[0].related, true, &Related::is_rival);
  EXPECT_EQ(brief(workspace.path(rival->resource)), "O/a/x.uti");
  EXPECT_EQ(findings[0].related[2].note, "wins, identical to copy 2");
}

TEST_F(Conflicts, OnlyWhatTheGameLoadsByNameCanConflict) {
  for (const char* name : {"Save.das", "Save.das.met", "screen.dds", "Manifest.xml", "README", "readme.txt"}) {
    EXPECT_THAT(among({cat("one/", name), cat("two/", name)}), IsEmpty()) << name;
  }
}

TEST_F(Conflicts, CopiesInDifferentLevelsOrAmongAnInstallersAlternativesNeverMeet) {
  EXPECT_THAT(among({"G/packages/core/env/lak100d/lak100d.rim/a.mmh", "G/packages/core/env/den200d/den200d_0.rim/a.mmh",
                     "Mod/fomod/ModuleConfig.xml", "Mod/red/x.dds", "Mod/blue/x.dds", "Mod/fomod/info.xml",
                     "Other/fomod/info.xml"}),
              IsEmpty());
}

}  // namespace
}  // namespace erfscope
