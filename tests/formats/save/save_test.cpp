#include "builders/story_builder.h"
#include "formats/readable.h"
#include "support/support.h"

namespace erfscope {
namespace {

using testing::HasSubstr;

const story::Save kSave = {.name = "Before the ogre",
                           .area = "Camp",
                           .area_tag = "cam100ar_camp",
                           .level = 7,
                           .seconds = 3725,
                           .copper = 120'304,
                           .companions = {{"gen00fl_dog", 5}, {"gen00fl_sten", 6, false}},
                           .backpack = {"bone"},
                           .add_ins = {{"my_mod", "My mod"}}};

TEST(Save, ItsTwoFilesMakeOneSummaryFromEitherSide) {
  FakeLookup lookup;
  lookup.talk[5] = "Dog";
  const DocumentPtr state = lookup.add("Camp.das", story::save_state(kSave));
  const DocumentPtr meta = lookup.add("Camp.das.met", story::save_meta(kSave));
  EXPECT_EQ(must(to_plain_text(*state, lookup)), R"(Before the ogre

  Character: Wren
  Level: 7
  Class: Mage
  Gender: Female
  Race: Elf
  Origin: Magi
  Area: Camp
  Time played: 1 h 2 min 5 s
  Money: 12 gold, 3 silver, 4 copper
  Backpack: 1 item
  Visited: 1 area
  Campaign: single player

Companions
  Dog: In the party (level 7)
  gen00fl_sten: Not in the party (level 7)

Add-ins needed
  My mod: my_mod
)");
  EXPECT_EQ(must(to_plain_text(*meta, lookup)), must(to_plain_text(*state, lookup)));
}

TEST(Save, EachItemLeadsToItsFieldInTheRightFile) {
  FakeLookup lookup;
  const DocumentPtr state = lookup.add("Camp.das", story::save_state(kSave));
  lookup.add("Camp.das.met", story::save_meta(kSave));
  std::map<std::string, std::string> places;
  const Summary summary = full_summary(*state, lookup);
  for (const Summary::Item& item : summary.cards[0].sections[0].items)
    places[item.label] = cat(item.resource, ":", item.path);
  EXPECT_EQ(places["Money"], ":16003/16212");
  EXPECT_EQ(places["Area"], "Camp.das.met:16800");
  EXPECT_EQ(text_at(*state, places["Level"].substr(1)), "7");
}

TEST(Save, IgnoresTheLoadScreenOfAnotherSaveWithItsName) {
  FakeLookup lookup;
  const DocumentPtr state = lookup.add("Camp.das", story::save_state(kSave));
  lookup.add("Camp.das.met", story::save_meta({.area = "Elsewhere", .seconds = 9000}));
  EXPECT_THAT(must(to_plain_text(*state, lookup)), HasSubstr("Area: cam100ar_camp\n"));
}

TEST(Save, SaysWhichListsAreTooLongToShowWhole) {
  story::Save save = kSave;
  const auto summary = [&] { return to_text(*read_document("Camp.das", story::save_state(save))->summary); };
  save.add_ins.resize(500, kSave.add_ins[0]);
  EXPECT_THAT(summary(), testing::Not(HasSubstr("Left out")));
  save.add_ins.resize(501, kSave.add_ins[0]);
  save.companions.resize(502, kSave.companions[0]);
  EXPECT_THAT(summary(), HasSubstr(R"(
Left out
  Companions: all but the first 500 of 502
  Add-ins: all but the first 500 of 501
)"));
}

TEST(Save, TheStateOfARealSaveAgreesWithItsLoadScreen) {
  SKIP_WITHOUT_SAMPLES();
  for (const char* path : {"dragon-age/saves/Lia-Slot_36/Lothering.das", "dragon-age/saves/Lia1-Slot_6/TheFade.das"}) {
    const std::string state = to_text(*read_document(path, read_sample(path))->summary);
    const DocumentPtr meta = read_document("a.das.met", read_sample(cat(path, ".met")));
    const std::vector<Summary::Item>& items = meta->summary->cards[0].sections[0].items;
    ASSERT_EQ(items.size(), 8);
    for (const Summary::Item& item : items) {
      if (item.label != "Origin" && item.label != "Area")
        EXPECT_THAT(state, HasSubstr(cat(item.label, ": ", item.text, "\n")));
    }
    EXPECT_THAT(state, HasSubstr("Helm of the Deep: DAO_PRC_PROMO_HOD"));
  }
}

}  // namespace
}  // namespace erfscope
