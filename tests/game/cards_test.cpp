#include "support/cards.h"

#include "builders/story_builder.h"
#include "game/meanings/wording.h"
#include "jobs/choices.h"
#include "jobs/search.h"

namespace erfscope {
namespace {

using namespace gff3;
using testing::ElementsAre;
using testing::HasSubstr;

class Cards : public CardTest {
 protected:
  ResourceId add_bow() {
    return at(
        add("bow.uti", item({{"LocalizedName", localized(7)},
                             {"BaseItem", i32(19)},
                             {"Material", i32(36)},
                             {"Cost", i32(10'080)},
                             {"AbilityID", i32(-1)},
                             {"PropertiesList", list({{{"PropertyID", i32(1504)}, {"PropertyPower", i32(2)}},
                                                      {{"PropertyID", i32(777'777)}, {"PropertyPower", i32(1)}}})}})));
  }
};

TEST_F(Cards, NamesComeFromTheBuiltInLabelsAndAnUnknownIdStaysItself) {
  const ResourceId bow = add_bow();
  EXPECT_EQ(line_of(bow, "Kind").text, "Weapon - Shortbow");
  EXPECT_EQ(line_of(bow, "Material").text, "Bow - Whitewood, tier 4");
  EXPECT_EQ(line_of(bow, "Cost").text, "1 gold, 80 copper");
  EXPECT_EQ(line_of(bow, "When used").text, "None");
  EXPECT_THAT(texts_of(bow, "Properties"), ElementsAre("Increase Armor Penetration: power 2", "777777: power 1"));
}

TEST_F(Cards, OpenTablesAndStringsSpeakFirst) {
  const ResourceId bow = add_bow();
  const ResourceId table =
      at(add("bitm_mine.gda",
             tables::gda({{"ID", tables::kInt}, {"Label"}, {"NameStrRef", tables::kInt}}, {{"19", "sb", "8"}})));
  add("core_en-us.tlk", tables::listed_talk({{7, "Oak"}, {8, "Arc court"}}));
  EXPECT_EQ(must(card_of(game, bow)).title, "Oak");
  EXPECT_EQ(line_of(bow, "Kind").text, "Arc court");
  EXPECT_EQ(line_of(bow, "Kind").link->address, table);
  EXPECT_THAT(run(must(search_job(game, {"arc co"}))), testing::Contains("match bow.uti: BaseItem: Arc court (19)"));
  EXPECT_EQ(Chooser().find(game, bow, "bitm", "court ARC").first.at(0).value, "19");
  EXPECT_EQ(Chooser().find(game, bow, ".uti", "oak").first.at(0).value, "bow");
}

TEST_F(Cards, EveryLineEditsItsField) {
  const ResourceId bow = add_bow();
  type_into(bow, line_of(bow, "Name"), "Elm");
  type_into(bow, line_of(bow, "Cost"), "2g 5s");
  must(apply_card_edit(game, bow, {Deed::kAppend, "PropertiesList", "PropertyID", "1505"}));
  must(apply_card_edit(game, bow, line_of(bow, "777777").offers.back().edit));
  EXPECT_EQ(must(card_of(game, bow)).title, "Elm");
  EXPECT_EQ(text_at(*must(game.documents.open(bow)), line_of(bow, "Cost").field), "20500");
  EXPECT_THAT(texts_of(bow, "Properties"), ElementsAre(HasSubstr("Penetration"), HasSubstr("ignite")));
  EXPECT_THAT(error_of(plan_card_edit(game, bow, {Deed::kSet, "BaseItem", "", "bow"})), HasSubstr("whole number"));
}

TEST_F(Cards, CreaturesMerchantsAndAreasNameWhatTheyHold) {
  add("sword.uti", item({{"LocalizedName", localized(0, {{0, "Wickblade"}})}}));
  const ResourceId guard =
      at(add("guard.utc", build("UTC", {{"LocName", localized(0, {{0, "Guard"}})},
                                        {"Race", u8(3)},
                                        {"Appearance Data", nested({{"Gender", u8(2)}})},
                                        {"Equip_ItemList", list({{{"TemplateResRef", resource("sword")}}}, 1)},
                                        {"TalentList", list({{{"TalentNumber", i32(617)}}})}})));
  EXPECT_EQ(line_of(guard, "Race").text + line_of(guard, "Gender").text, "HumanFemale");
  EXPECT_THAT(texts_of(guard, "Equipment"), ElementsAre("Offhand: Wickblade"));
  EXPECT_THAT(texts_of(guard, "Talents"), ElementsAre(": Shield bash"));
  const ResourceId shop = at(add(
      "shop.utm",
      build("UTM", {{"StoreList",
                     list({{{"ItemList", list({{{"InventoryRes", resource("sword")}, {"StackSize", i32(3)}}})}}})}})));
  EXPECT_THAT(texts_of(shop, "Inventory"), ElementsAre("3 ×: Wickblade"));
  const ResourceId area =
      at(add("camp.are",
             build("ARE", {{"Layout", resource("cam100d")},
                           {"CreatureList", list({{{"Tag", text("g1")}, {"TemplateResRef", resource("guard")}}})}})));
  EXPECT_EQ(line_of(area, "Layout").text, "cam100d");
  EXPECT_THAT(texts_of(area, "Creatures"), ElementsAre("g1: Guard"));
}

TEST_F(Cards, AFaceInASaveIsAResourceWhoseEditsAreTheSaves) {
  const ResourceId save = at(add("s.das", story::save_state({.has_face = true})));
  const ResourceId face = at("0/0");
  type_into(face, line_of(face, "Skin"), "t1_skn_longer_name");
  EXPECT_EQ(line_of(save, "Skin").text, "t1_skn_longer_name");
  game.changes.undo(save);
  EXPECT_EQ(line_of(face, "Skin").text, "t1_skn_001");
  EXPECT_EQ(must(workspace.read(save)), story::save_state({.has_face = true}));
}

TEST_F(Cards, ASaveOfInquisitionIsNamedAndRefused) {
  EXPECT_THAT(error_of(card_of(game, at(add("a.das", from_hex("46424348554E4B53 0100"))))),
              HasSubstr("Dragon Age: Inquisition"));
}

TEST(Money, ReadsAsItIsWritten) {
  for (const int64_t copper : {0, 85, 36'979, 10'000, INT32_MAX})
    EXPECT_EQ(must(parse_coins(as_coins(copper))), copper);
  for (const std::string_view wrong : {"", "-1", "3 5", "1.5g", "214749g", "3x"})
    EXPECT_FALSE(parse_coins(wrong)) << wrong;
}

}  // namespace
}  // namespace erfscope
