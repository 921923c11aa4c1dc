#include "support/install.h"

namespace erfscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Contenders {
  std::string name;
  std::vector<std::string> paths;  // the winner first
  Certainty certainty;
};

void PrintTo(const Contenders& order, std::ostream* out) { *out << order.name; }

class Order : public InstallTest, public testing::WithParamInterface<Contenders> {
 protected:
  void expect_order(const std::vector<std::string>& opened) {
    list(listed("b", 100) + listed("a", 50) + listed("late", 500) + listed("dlc", 1) + listed("tie", 100));
    for (const std::string& path : opened) put(path);
    std::vector<std::string> expected;
    for (const std::string& path : GetParam().paths)
      expected.push_back(cat(expected.empty() ? "winner " : "hidden ", path));
    EXPECT_EQ(which("x.uti"), expected);
    EXPECT_EQ(copies.at(0).ruling.certainty, GetParam().certainty) << copies[0].ruling.text();
  }
};

TEST_P(Order, HoldsWhenTheWinnerIsOpenedFirst) { expect_order(GetParam().paths); }
TEST_P(Order, HoldsWhenItIsOpenedLast) { expect_order({GetParam().paths.rbegin(), GetParam().paths.rend()}); }

INSTANTIATE_TEST_SUITE_P(
    Origins, Order,
    testing::ValuesIn(std::vector<Contenders>{
        {"Tiers", {"O/a/x.uti", "G/packages/core/override/x.uti", "D/AddIns/a/core/override/x.uti"}, Certainty::kSeen},
        {"LooseBeforeArchived", {"O/a/x.uti", "O/z.erf/x.uti"}, Certainty::kSeen},
        {"LaterArchive", {"O/b.erf/x.uti", "O/a.erf/x.uti"}, Certainty::kSeen},
        {"LaterSubfolder", {"O/mod9/x.uti", "O/mod10/X.UTI"}, Certainty::kReported},
        {"NoLanguages", {"O/no-ui/x.uti", "O/hd-fx/x.uti"}, Certainty::kReported},
        {"SubfolderNamedCore", {"O/z/Core/data/x.uti", "O/a/x.uti"}, Certainty::kReported},
        {"SubfolderAndParent", {"O/a/x.uti", "O/x.uti"}, Certainty::kUnknown},
        {"LetterCaseWouldDecide", {"O/a/x.uti", "O/B/x.uti"}, Certainty::kUnknown},
        {"LowerPriority", {"D/AddIns/a/core/data/x.uti", "D/AddIns/b/core/override/x.uti"}, Certainty::kSeen},
        {"EqualPriority", {"D/AddIns/b/core/data/x.uti", "D/AddIns/tie/core/data/x.uti"}, Certainty::kReported},
        {"DocumentsBeforeInstall",
         {"D/AddIns/late/core/data/x.uti", "G/addins/dlc/core/data/x.uti"},
         Certainty::kReported},
        {"TheGamesLayers",
         {"G/modules/Single Player/data/s.erf/x.uti", "G/packages/core/patch/patch003.erf/x.uti",
          "G/packages/core/patch/patch000.erf/x.uti", "G/packages/core/data/z.erf/x.uti"},
         Certainty::kReported}}),
    testing::PrintToStringParamName());

class Resolving : public InstallTest {};

TEST_F(Resolving, AModuleAndAPackageAreLoadedOnlyInTheirCampaign) {
  list(listed("a"));
  for (const char* path :
       {"D/AddIns/a/module/override/x.ncs", "G/packages/core_ep1/data/x.ncs", "G/packages/core/data/x.ncs"})
    put(path);
  EXPECT_THAT(which("x.ncs"),
              ElementsAre("winner D/AddIns/a/module/override/x.ncs", "hidden G/packages/core/data/x.ncs",
                          "not-loaded G/packages/core_ep1/data/x.ncs"));
  game.choose({.campaign = "dao_prc_ep_1"});
  EXPECT_THAT(which("x.ncs"), ElementsAre("winner G/packages/core_ep1/data/x.ncs", "hidden G/packages/core/data/x.ncs",
                                          "not-loaded D/AddIns/a/module/override/x.ncs"));
}

TEST_F(Resolving, AnAddInThatIsOffOrUnlistedOrTooNewIsNotLoaded) {
  list(listed("off", 1, "Enabled='0'") + listed("new", 1, "Enabled='1'", "<GameVersion>2.0</GameVersion>"));
  for (const char* uid : {"off", "new", "unlisted"}) {
    put(cat("D/AddIns/", uid, "/core/data/", uid, ".uti"));
    EXPECT_THAT(which(cat(uid, ".uti")), ElementsAre(testing::StartsWith("not-loaded")));
  }
}

TEST_F(Resolving, AmongManyAddInsTheOrderOfEqualsIsNotKnown) {
  std::string items;
  for (size_t number = 0; number <= kAddInsSortedStably; ++number) items += listed(cat("m", number));
  list(items);
  put("D/AddIns/m1/core/data/x.uti");
  put("D/AddIns/m2/core/data/x.uti");
  which("x.uti");
  EXPECT_EQ(copies.at(0).ruling.certainty, Certainty::kUnknown);
}

TEST_F(Resolving, OneTextureQualityIsLoaded) {
  put("G/packages/core/textures/high/t.erf/x.dds");
  put("G/packages/core/textures/medium/t.erf/x.dds");
  EXPECT_THAT(which("x.dds"), ElementsAre("winner G/packages/core/textures/high/t.erf/x.dds",
                                          "not-loaded G/packages/core/textures/medium/t.erf/x.dds"));
}

TEST_F(Resolving, APublicPathHasNoUserName) {
  put("O/a/x.uti");
  const Layout& layout = game.resolver().layout();
  EXPECT_EQ(layout.public_path(game.names.find("x.uti").at(0)), "Documents/packages/core/override/a/x.uti");
  EXPECT_THAT(layout.without_private_paths(whole("O/a/x.uti") + " is bad"), testing::Not(HasSubstr("ann")));
}

TEST_F(WorkspaceTest, InDragonAgeTwoPathsCompareInUpperCase) {
  for (const char* folder : {"z", "_last", "A"})
    add(cat("BioWare/Dragon Age 2/packages/core/override/", folder, "/x.mor"), to_bytes(folder));
  EXPECT_THAT(workspace.path(game.resolver().winner("x.mor").value()), HasSubstr("_last"));
}

}  // namespace
}  // namespace erfscope
