// Real saves, against the reference's vectors and invariants.
#include "game/saves/save_comparison.h"
#include "game/saves/saved_game.h"
#include "game/saves/slots.h"
#include "support/cards.h"

namespace erfscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class RealSaves : public CardTest, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_SAMPLES();
    const std::string path = "dragon-age/saves/" + GetParam();
    save = at(add(path, read_sample(path)));
    add(path + ".met", read_sample(path + ".met"));
    add("bow.uti", read_sample("dragon-age/mod/core/override/toolsetexport/arc_sbow_pnx4.uti"));
    original = must(game.documents.open_unedited(save));
  }

  void edit(Deed deed, std::string value, std::string owner = "", std::string subject = "") {
    must(apply_card_edit(game, save, {deed, std::move(owner), std::move(subject), std::move(value)}));
  }

  // Of the slot as it is written, each as "kind path".
  std::vector<std::string> written_changes() {
    files = must(write_slot(game, save, {}));
    written = read_document("new.das", files[0].bytes);
    std::vector<std::string> lines;
    for (const Change& one : must(diff_trees(*original->tree, *written->tree)))
      lines.push_back(cat(enumerator_name(one.kind), " ", one.spot.field));
    return lines;
  }

  ResourceId save;
  DocumentPtr original;
  DocumentPtr written;
  std::vector<SlotFile> files;
};

TEST_P(RealSaves, NothingButTheIntendedFieldsDiffers) {
  SavedGame before(game, save, *original);
  const PartyMember hero = before.hero();
  const uint32_t items = before.party[saved::kBackpack].size();
  const std::string last_add_in =
      before.root[saved::kAddIns].at(before.root[saved::kAddIns].size() - 1)[saved::kAddInUid].text();
  edit(Deed::kPartyMoney, "123456");
  edit(Deed::kStat, "77", "", "strength");
  edit(Deed::kStat, "1", "", "38");
  edit(Deed::kStat, "20", "", "level");
  edit(Deed::kLearn, "3000");
  edit(Deed::kGive, "bow");
  edit(Deed::kSetFlag, "100", before.party[saved::kPlotManager][saved::kPlots].at(0)[saved::kPlotGuid].text());
  edit(Deed::kDropAddIn, last_add_in);
  const PlacedField stats = hero.field[saved::kStats];
  EXPECT_THAT(written_changes(),
              testing::UnorderedElementsAre("changed 16003/16212", "changed " + hero.stat(1)[saved::kStatBase].path(),
                                            "changed " + hero.stat(15)[saved::kStatBase].path(),
                                            cat("added ", stats.path(), "/16350/", stats[saved::kStatList].size()),
                                            cat("added ", stats.path(), "/16306/", stats[saved::kTalents].size()),
                                            cat("added 16003/16210/", items), "changed 16500/1/16502",
                                            "changed 16003/16400/16401/0/16406",
                                            cat("removed 16006/", before.root[saved::kAddIns].size() - 1)));

  const std::string id = text_at(*written, cat("16003/16210/", items, "/23"));
  EXPECT_EQ(id, text_at(*written, "16500/1/16502"));
  EXPECT_EQ(must(object_ids(*written->tree)).at(std::stoll(id)), 1U);
  EXPECT_EQ(node_at(*written, cat(stats.path(), "/16350/", stats[saved::kStatList].size())).type, "SMPL");
  const DocumentPtr meta = read_document("new.das.met", files[1].bytes);
  EXPECT_EQ(text_at(*meta, "16802"), "20");
  EXPECT_EQ(must(diff_trees(*must(game.documents.open(at("1")))->tree, *meta->tree)).size(), 1U);
}

TEST_P(RealSaves, AnUnchangedSlotIsTheSameBytes) {
  EXPECT_THAT(written_changes(), testing::IsEmpty());
  EXPECT_EQ(files[0].bytes, original->bytes);
  EXPECT_EQ(files[1].bytes, must(workspace.read(at("1"))));
}

TEST_P(RealSaves, AnItemsFourListsStayAlike) {
  const std::string item = "16003/16210/0/";
  const std::string id = text_at(*original, item + "23");
  edit(Deed::kAddProperty, "1504", id);
  edit(Deed::kAddProperty, "1505", id);
  edit(Deed::kPower, "9", id, "1");
  edit(Deed::kRemoveProperty, "", id, "0");
  for (const std::string& change : written_changes()) EXPECT_THAT(change, HasSubstr(item));
  for (const std::string_view list : {"1014", "1015", "1018"})
    EXPECT_EQ(node_at(*written, cat(item, list)).size, node_at(*written, item + "1013").size);
  EXPECT_EQ(text_at(*written, item + "1014/0"), "9");
  const std::string worn = text_at(*original, "16002/16208/16219/0/23");
  EXPECT_THAT(error_of(plan_card_edit(game, save, {Deed::kDiscard, worn})), HasSubstr("not in the backpack"));
}

TEST_P(RealSaves, ACopiedObjectIdIsNeverWritten) {
  ASSERT_TRUE(game.changes.apply({{.kind = OperationKind::kChangeField,
                                   .target = save,
                                   .change = {Verb::kCopy, "16003/16210/-", "16003/16210/0"}}}));
  EXPECT_THAT(error_of(write_slot(game, save, {})), HasSubstr("2 objects have the id"));
}

INSTANTIATE_TEST_SUITE_P(Samples, RealSaves,
                         testing::Values("Lia-Slot_36/Lothering.das", "Lia-Slot_5/CastleCousland3.das",
                                         "Lia-Slot_8/CastleCousland6.das", "Lia1-Slot_6/TheFade.das"));

class Lothering : public RealSaves {};

TEST_P(Lothering, ReadsAsTheReferenceHasIt) {
  EXPECT_THAT(texts_of(save, "Attributes"),
              testing::IsSupersetOf({"Strength: 21", "Dexterity: 26", "Cunning: 11", "Constitution: 18"}));
  EXPECT_EQ(line_of(save, "Experience").text, "16870");
  EXPECT_EQ(line_of(save, "Health").note, "225 with bonuses");
  EXPECT_EQ(line_of(save, "Mana or stamina").note, "95 with bonuses");
  EXPECT_EQ(line_of(save, "Money").text, "3 gold, 69 silver, 79 copper");
  EXPECT_EQ(line_of(save, "Approval", "gen00fl_alistair").text, "21");
  EXPECT_EQ(line_of(save, "Approval", "Firulais").text, "100");
  EXPECT_EQ(line_of(save, "Main").text, "gen_im_wep_mel_lsw_fam");
  EXPECT_EQ(line_of(save, "GEN_ALISTAIR_RECRUITED").is_on, true);
  EXPECT_EQ(texts_of(save, "Active").size(), 8U);
  EXPECT_EQ(workspace.size(at("0/0")), 53'158U);
}

TEST_P(Lothering, RefusesWhatWouldHarmIt) {
  const auto refusal = [&](const CardEdit& wanted) { return error_of(plan_card_edit(game, save, wanted)); };
  EXPECT_THAT(refusal({Deed::kForget, "", "", "4022"}), HasSubstr("hidden ability"));
  EXPECT_THAT(refusal({Deed::kStat, "", "strength", "1001"}), HasSubstr("from 0 to 1000"));
  EXPECT_THAT(refusal({Deed::kApproval, "alistair", "", "101"}), HasSubstr("from -100 to 100"));
  EXPECT_THAT(refusal({Deed::kStat, "Sten", "1", "1"}), HasSubstr("It has: Lia, gen00fl_alistair"));
  EXPECT_THAT(refusal({Deed::kLearn, "", "", "987654"}), HasSubstr("not known whether"));
  EXPECT_THAT(refusal({Deed::kFace, "", "", "bow.uti"}), HasSubstr("not a face"));
}

TEST_P(Lothering, ComparesByMeaning) {
  edit(Deed::kPartyMoney, "6g 69s 79c");
  edit(Deed::kGive, "bow");
  edit(Deed::kGive, "bow");
  edit(Deed::kForget, "617");
  EXPECT_THAT(compare_saves(game, save, *original, *must(game.documents.open(save))),
              ElementsAre("3 gold more, 2 items gained, Lia changed", "2 items gained: Phoenix Eye × 2",
                          "Lia: forgot Shield bash"));
  EXPECT_THAT(written_changes(), testing::Contains(HasSubstr("removed 16002/16208/16209/16308/")));
}

TEST_P(Lothering, AFaceOfAnotherRaceIsWarnedOf) {
  const ResourceId other = at(add("f.das", read_sample("dragon-age/saves/Lia1-Slot_6/TheFade.das")) + "/0");
  EXPECT_THAT(must(apply_card_edit(game, save, {Deed::kFace}, other)), ElementsAre(HasSubstr("elf female")));
  EXPECT_THAT(written_changes(), ElementsAre("changed 16002/16208/16950"));
  EXPECT_EQ(to_bytes(written->embedded->bytes), must(workspace.read(other)));
}

INSTANTIATE_TEST_SUITE_P(Samples, Lothering, testing::Values("Lia-Slot_36/Lothering.das"));

}  // namespace
}  // namespace erfscope
