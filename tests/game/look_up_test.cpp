// Tables, strings and parts come from the copies that win.
#include "game/game_lookup.h"
#include "support/install.h"
#include "support/tables.h"

namespace erfscope {
namespace {

using tables::gda;
using tables::kInt;
using tables::listed_talk;

class LookUp : public InstallTest {
 protected:
  static Bytes row(const std::string& id, const std::string& label) {
    return gda({{"ID", kInt}, {"Label"}}, {{id, label}});
  }
  std::string merged(const std::string& prefix = "abi_") { return grid_of(*game.tables().table(prefix).as_table()); }
  std::optional<std::string> text(uint32_t id) { return game.strings().text(id, game.names.all().at(0)); }
};

TEST_F(LookUp, InOneFolderTheEarlierSheetWins) {
  put("O/abi_z.gda", row("7", "z"));
  put("O/abi_a.gda", row("7", "a"));
  EXPECT_EQ(merged(), "ID|Label\n7|a");
}

TEST_F(LookUp, OfTwoFoldersTheLaterWinsAndOtherRowsSurvive) {
  put("O/z/abi_z.gda", row("7", "z"));
  put("O/a/abi_a.gda", ids({"7", "3"}));
  EXPECT_EQ(merged(), "ID|Label\n3|label 3\n7|z");
}

TEST_F(LookUp, SheetsOfOneNameReplaceEachOther) {
  put("O/a/abi_mod.gda", row("9", "a"));
  put("O/b/abi_mod.gda", row("8", "b"));
  EXPECT_EQ(merged(), "ID|Label\n8|b");
}

TEST_F(LookUp, AnAddInsRowBeatsTheGames) {
  list(listed("m"));
  put("G/packages/core/data/2da.erf/abi_base.gda", row("7", "game"));
  put("D/AddIns/m/core/override/abi_x.gda", row("7", "mod"));
  EXPECT_EQ(merged(), "ID|Label\n7|mod");
}

TEST_F(LookUp, AFileJoinsEveryTableThatItsNameBeginsWith) {
  put("O/prj_base_mod.gda", row("7", "both"));
  EXPECT_EQ(merged("prj_"), "ID|Label\n7|both");
  EXPECT_EQ(merged("prj_base"), "ID|Label\n7|both");
}

TEST_F(LookUp, ColumnsAreMatchedByNameAndASheetWithoutIdAddsNothing) {
  put("O/abi_a.gda", gda({{"ID", kInt}, {"Script"}, {"Label"}}, {{"1", "s1", "l1"}}));
  put("O/abi_b.gda", gda({{"ID", kInt}, {"Label"}, {"Script"}}, {{"2", "l2", "s2"}}));
  put("O/abi_c.gda", gda({{"Cost", kInt}, {"ID", kInt}}, {{"3", "3"}}));
  EXPECT_EQ(merged(), "ID|Label|Script\n1|l1|s1\n2|l2|s2");
}

TEST_F(LookUp, AStringComesFromTheWinningTableOfTheLanguage) {
  put("G/packages/core/data/talktables/core_en-us.tlk", listed_talk({{1, "game"}}));
  put("G/packages/core/data/talktables/core_de-de.tlk", listed_talk({{1, "Spiel"}}));
  put("G/packages/core/data/talktables/core_de-de_f.tlk", listed_talk({{2, "Wächterin"}}));
  put("O/core_en-us.tlk", listed_talk({{1, "mod"}}));
  EXPECT_EQ(text(1), "mod");
  EXPECT_EQ(text(2), std::nullopt);
  game.choose({.language = "de-de"});
  EXPECT_EQ(text(1), "Spiel");
  EXPECT_EQ(text(2), "Wächterin");
}

TEST_F(LookUp, AnAddInWithoutTheLanguageSpeaksEnglish) {
  list(listed("m"));
  put("G/packages/core/data/talktables/core_de-de.tlk", listed_talk({{1, "Spiel"}}));
  put("D/AddIns/m/core/data/talktables/m_c_en-us.tlk", listed_talk({{9, "Bow"}}));
  game.choose({.language = "de-de"});
  EXPECT_EQ(text(9), "Bow");
}

TEST_F(LookUp, APartIsTheWinningCopyAndNotTheNearest) {
  put("O/a/model.mao");
  put("O/a/skin.txt");
  put("O/a/skin.dds");
  put("O/b/skin.dds");
  const DocumentPtr found = GameLookup(game, game.names.find("model.mao").at(0)).find("SKIN.dds");
  EXPECT_EQ(as_text(found->bytes), "O/b/skin.dds");
}

}  // namespace
}  // namespace erfscope
