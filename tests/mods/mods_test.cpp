#include "builders/solid_builder.h"
#include "builders/story_builder.h"
#include "mods/fixes.h"
#include "mods/preview.h"
#include "support/install.h"

namespace erfscope {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class Mods : public InstallTest {
 protected:
  static Bytes bow(int32_t variation, int32_t cost = 1) {
    return item({{"BaseItem", gff3::i32(19)},
                 {"ModelVariation", gff3::u8(static_cast<uint8_t>(variation))},
                 {"Cost", gff3::i32(cost)}});
  }
  static NamedFile text_file(std::string name, std::string_view text = "x") {
    return {std::move(name), to_bytes(text)};
  }

  // Each as "place < path in the download".
  std::vector<std::string> places(const std::string& scope, const Picks& picks = {}) {
    placement = must(place_download(game, scope, picks));
    std::vector<std::string> lines;
    for (const ModFile& file : placement.files) lines.push_back(cat(file.path, " < ", workspace.name(file.resource)));
    return lines;
  }

  std::vector<std::string> previewed(const std::string& scope) {
    const Findings all = must(preview_download(game, scope, {})).findings;
    verdict = all.meaning[0];
    std::vector<std::string> lines;
    for (const Finding& one : all.found)
      lines.push_back(cat(enumerator_name(*one.severity), " ", enumerator_name(one.kind), " ",
                          file_name_of(workspace.name(one.resource))));
    return lines;
  }

  static std::string content_of(const Fix& fix, size_t index) {
    return std::string(as_text(must(fix.files.at(index).content->read_all())));
  }
  static DocumentPtr document_in(const Fix& fix, size_t index) {
    return read_document(fix.files.at(index).path, to_bytes(content_of(fix, index)));
  }

  Placement placement;
  std::string verdict;
};

TEST_F(Mods, FilesFindTheirPlaceAtAnyDepth) {
  EXPECT_THAT(places(add("a.7z", archive::seven_zip({text_file("v1/override/oak/a.uti"), text_file("v1/readme.txt")}))),
              ElementsAre("packages/core/override/oak/a.uti < v1/override/oak/a.uti"));
  EXPECT_EQ(placement.left_out.at(0).path, "v1/readme.txt");
  EXPECT_THAT(places(add("Oak.zip", archive::zip({text_file("a.uti")}))),
              ElementsAre("packages/core/override/Oak/a.uti < a.uti"));
  const Bytes dazip = archive::zip({{"Manifest.xml", story::manifest(story::add_in_item("oak", "Oak"))},
                                    text_file("Contents/addins/oak/core/data/a.uti")});
  EXPECT_THAT(places(add("b.rar", archive::rar5({{"oak.dazip", dazip}}))),
              ElementsAre("AddIns/oak/core/data/a.uti < Contents/addins/oak/core/data/a.uti"));
  EXPECT_EQ(placement.manifests.size(), 1U);
}

TEST_F(Mods, FoldersWithTheSameFileAreAlternatives) {
  const std::string scope = add(
      "h.zip", archive::zip({text_file("Hair/Red/h.dds"), text_file("Hair/Blue/h.dds"), text_file("Hair/Main/h.mmh")}));
  EXPECT_THAT(places(scope), ElementsAre(HasSubstr("Blue/h.dds"), HasSubstr("Main/h.mmh")));
  EXPECT_THAT(places(scope, {{"red"}}), ElementsAre(HasSubstr("Red/h.dds"), HasSubstr("Main/h.mmh")));
  EXPECT_THAT(error_of(place_download(game, scope, {{"green"}})), HasSubstr("It has: Hair/Blue, Hair/Red"));
  EXPECT_EQ(places(add("t.zip", archive::zip({text_file("m/core/textures/high/t.dds"),
                                              text_file("m/core/textures/medium/t.dds")})))
                .size(),
            2U);
}

TEST_F(Mods, PicturesPastTheLimitAreNotLookedIntoAndThatIsSaid) {
  const auto skipped = [&](size_t size) {
    const std::string scope = add(cat(size, ".erf"), archive::erf_v20({{"a.dds", Bytes(size)}}));
    return join(must(preview_download(game, scope, {})).findings.skipped, "");
  };
  EXPECT_THAT(skipped(100), testing::Not(HasSubstr("limit")));
  EXPECT_THAT(skipped((32U << 20) + 1), HasSubstr("1 picture or sound: over the limit of 32 MiB"));
}

TEST_F(Mods, AFomodFollowsItsInstaller) {
  const auto plugin = [](std::string_view name) {
    return cat("<plugin name='", name, "'><files><folder source='", name,
               "' destination='packages\\core\\override\\x'/></files></plugin>");
  };
  const std::string config =
      cat("<config><requiredInstallFiles><file source='base.uti' "
          "destination='packages/core/override/b.uti'/></requiredInstallFiles>"
          "<installSteps><installStep name='S'><optionalFileGroups><group name='G' type='SelectExactlyOne'><plugins>",
          plugin("One"), plugin("Two"),
          "</plugins></group></optionalFileGroups></installStep></installSteps><conditionalFileInstalls/></config>");
  const std::string scope =
      add("f.zip", archive::zip({text_file("w/fomod/ModuleConfig.xml", config), text_file("w/base.uti"),
                                 text_file("w/one/a.uti"), text_file("w/two/a.uti")}));
  EXPECT_THAT(places(scope),
              ElementsAre("packages/core/override/b.uti < w/base.uti", "packages/core/override/x/a.uti < w/one/a.uti"));
  EXPECT_THAT(places(scope, {{"Two"}}), Contains("packages/core/override/x/a.uti < w/two/a.uti"));
  EXPECT_THAT(placement.notes, ElementsAre(HasSubstr("not evaluated")));
}

TEST_F(Mods, AnOverridePackageCopiesTheChosenFile) {
  const std::string folder = "BioWare/Dragon Age/packages/core/override/m/";
  const std::string scope = add(
      "m.override", archive::zip({text_file("OverrideConfig.xml",
                                            "<C><S><K Name='Eyes' DefaultValue='a' OriginalFile='e.dds'><V Value='a' "
                                            "OptionsFile='e.a'/><V Value='b' OptionsFile='e.b'/></K></S></C>"),
                                  text_file(folder + "e.dds"), text_file(folder + "e.a"), text_file(folder + "e.b")}));
  EXPECT_THAT(places(scope, {{"b"}}), Contains(cat("packages/core/override/m/e.dds < ", folder, "e.b")));
}

TEST_F(Mods, APreviewTellsOnlyWhatTheDownloadBrings) {
  list("");
  put("G/packages/core/data/a.erf/game.uti", bow(1));
  put("O/alpha/early.uti", bow(1));
  put("O/zeta/late.uti", bow(1));
  put("O/alpha/abi_a.gda", ids({"1500001", "1500002"}));
  put("O/zeta/abi_z.gda", ids({"1500002"}));
  const std::string scope = add("m.zip", archive::zip({{"override/m/game.uti", bow(1)},
                                                       {"override/m/early.uti", bow(1)},
                                                       {"override/m/late.uti", bow(1)},
                                                       {"override/m/abi_m.gda", ids({"1500001"})}}));
  const uint64_t version = workspace.content_version();
  EXPECT_THAT(previewed(scope),
              UnorderedElementsAre("error id-clash abi_m.gda", "warning replaces early.uti", "warning hidden late.uti",
                                   "note replaces game.uti", "note new abi_m.gda"));
  EXPECT_EQ(verdict,
            "It would break something, with 1 error: it adds 1 file, replaces 1 file of the game, hides 1 file of "
            "alpha and loses 1 file to zeta");
  EXPECT_EQ(workspace.content_version(), version);
}

TEST_F(Mods, AnErfIsInstalledWholeAndJudgedByItsEntries) {
  list("");
  put("G/packages/core/data/a.erf/game.uti", bow(1));
  const Bytes erf = archive::erf_v20({{"game.uti", bow(1, 2)}});
  for (const std::string& scope : {add("alone.erf", erf), add("flat.zip", archive::zip({{"m.erf", erf}})),
                                   add("tree.zip", archive::zip({{"override/m.erf", erf}})),
                                   add("choice.zip", archive::zip({{"Red/m.erf", erf}, {"Blue/m.erf", erf}}))}) {
    EXPECT_THAT(places(scope), ElementsAre(testing::StartsWith("packages/core/override/"))) << scope;
    EXPECT_THAT(must(preview_download(game, scope, {})).findings.found,
                Contains(testing::Field(&Finding::label, testing::EndsWith(".erf/game.uti"))))
        << scope;
  }
}

TEST_F(Mods, ADazipJoinsTheListAndBringsItsPrerequisites) {
  list(listed("old", 100, "Enabled='0' Own='kept'"));
  put("D/AddIns/old/core/data/o.uti", bow(1));
  const std::string own = listed("oak", 100, "Enabled='1'",
                                 "<PrereqList><PrereqItem microContentID='old'/></PrereqList><FileList><Folder "
                                 "src='addins/' Type='addin'/></FileList>");
  const std::string scope =
      add("oak.dazip",
          archive::zip({{"Manifest.xml", story::manifest(own)}, {"Contents/addins/oak/core/data/a.uti", bow(1)}}));
  EXPECT_THAT(previewed(scope), ElementsAre("error prerequisite Manifest.xml", "note new a.uti"));
  const Fix fix = must(unpacking_fix(game, scope, {}));
  EXPECT_EQ(fix.files[0].path, "AddIns/oak/core/data/a.uti");
  EXPECT_THAT(content_of(fix, 1), testing::ContainsRegex("Enabled=\"0\" Own=\"kept\".*UID=\"oak\""));
  EXPECT_THAT(content_of(fix, 1), testing::Not(HasSubstr("FileList")));
  EXPECT_THAT(check_fix(game, fix).came, ElementsAre(HasSubstr("needs old, which is turned off")));
}

TEST_F(Mods, RemovalNamesWhatNeedsTheMod) {
  list(listed("oak") +
       listed("elm", 100, "Enabled='1'", "<PrereqList><PrereqItem microContentID='oak'/></PrereqList>"));
  put("G/packages/core/data/game.uti", bow(1));
  put("D/AddIns/oak/core/override/game.uti", bow(1, 2));
  put("D/AddIns/oak/core/override/oak_bow.uti", bow(50));
  put("D/AddIns/oak/core/override/shortbow_variation_oak.gda", ids({"50"}));
  put("O/user/mine.uti", bow(50));
  put("D/Characters/a/Saves/Slot_1/s.das", story::save_state({.backpack = {"oak_bow"}}));
  EXPECT_THAT(
      run(must(removal_job(game, "OAK"))),
      UnorderedElementsAre(HasSubstr("the save has oak_bow.uti"), HasSubstr("it uses row 50 of shortbow_variation"),
                           HasSubstr("the copy of The game is loaded again"), HasSubstr("elm needs oak")));
  EXPECT_THAT(error_of(removal_job(game, "ash")), HasSubstr("There are: oak, user"));
}

TEST_F(Mods, APatchIsPlacedWhereItWins) {
  list("");
  put("G/packages/core/data/a.uti", bow(1, 1));
  put("O/alpha/a.uti", bow(2, 1));
  put("O/zzz/a.uti", bow(1, 9));
  const Fix fix = must(patch_fix(game, "a.uti", {}));
  EXPECT_EQ(fix.files[0].path, "packages/core/override/zzz_patch/a.uti");
  EXPECT_EQ(text_at(*document_in(fix, 0), "ModelVariation") + text_at(*document_in(fix, 0), "Cost"), "29");
  EXPECT_THAT(check_fix(game, fix).winner.value_or(""), HasSubstr("The new a.uti wins"));
  EXPECT_THAT(as_text(must(files_to_hand_over(game, fix).back().content->read_all())), HasSubstr("To undo it"));
}

TEST_F(Mods, RenumberingFollowsTheRowIntoArchives) {
  list("");
  put("O/other/shortbow_variation_b.gda", ids({"50", "51"}));
  put("O/oak/shortbow_variation_oak.gda", ids({"50"}));
  add(whole("O/oak/items.erf"),
      archive::erf_v20(
          {{"a.uti", bow(50)}, {"b.uti", bow(1, 50)}, {"s.ncs", story::compiled_script({"0403 00000032"})}}));
  Renumbering wanted{"", "50", "51", {}, game.names.find("shortbow_variation_oak.gda")[0]};
  EXPECT_THAT(error_of(renumber_fix(game, wanted)), HasSubstr("51 is taken, by shortbow_variation_b.gda. 52 is free"));
  wanted.new_id = "256";
  EXPECT_THAT(error_of(renumber_fix(game, wanted)), HasSubstr("limit of 255"));
  wanted.new_id = "";
  const Fix fix = must(renumber_fix(game, wanted));
  const std::shared_ptr<Archive> items = must(Archive::open(fix.files.at(0).content));
  EXPECT_EQ(text_at(*read_document("a.uti", must(items->read(0))), "ModelVariation"), "52");
  EXPECT_EQ(must(items->read(1)), bow(1, 50));
  EXPECT_EQ(to_text(document_in(fix, 1)->table->cell(0, 0)), "52");
  EXPECT_THAT(fix.unfollowed, ElementsAre(HasSubstr("the script s.ncs has the constant 50"), HasSubstr("saves keep")));
  const FixCheck check = check_fix(game, fix);
  EXPECT_THAT(check.gone, ElementsAre(HasSubstr("id 50 of shortbow_variation clashes")));
  EXPECT_THAT(check.came, IsEmpty());
}

TEST_F(Mods, ABrokenListIsRebuiltWithEachState) {
  const std::string cut = listed("cut", 7, "Enabled='0'");
  put("D/Settings/AddIns.xml", to_bytes(cat("<AddInsList>", listed("a", 1, "Enabled='0' Note='x & y'"), "<!--",
                                            listed("gone"), "-->", listed("A"), cut.substr(0, cut.size() - 18))));
  for (const std::string_view uid : {"a", "cut", "bare"}) put(cat("D/AddIns/", uid, "/core/data/", uid, ".nss"));
  put("D/AddIns/cut/Manifest.xml", story::manifest(story::add_in_item("cut", "Whole")));
  const Fix fix = must(repair_fix(game, false));
  std::vector<std::string> items;
  for (const AddIn& one : add_ins_of(*document_in(fix, 0)))
    items.push_back(cat(one.title, one.is_enabled ? " on " : " off ", *one.priority));
  EXPECT_THAT(items, ElementsAre("a off 1", "Whole off 7", "bare on 100"));
  EXPECT_THAT(fix.notes, Contains(HasSubstr("Nothing that is open describes bare")));
  EXPECT_THAT(check_fix(game, fix).gone, ElementsAre(HasSubstr("malformed XML")));
  EXPECT_THAT(check_fix(game, fix).came, IsEmpty());
}

TEST_F(Mods, UnlistedHairsJoinTheCreatorOnlyWhenAsked) {
  list("");
  put("G/packages/core/data/misc.erf/chargenmorphcfg.xml",
      to_bytes("<morph_config><hairs><elf_female><resource name='ef_har_own_0'/></elf_female></hairs></morph_config>"));
  for (const std::string_view name : {"ef_har_new_0.mmh", "ef_har_new_2.mmh", "t3_har_red.tnt", "hm_cps_p09.mop"})
    put(cat("O/m/", name));
  EXPECT_THAT(must(repair_fix(game, false)).files, IsEmpty());
  std::string text = content_of(must(repair_fix(game, true)), 0);
  std::erase_if(text, is_space);
  EXPECT_THAT(
      text,
      HasSubstr(
          R"(<resourcename="ef_har_own_0"/><resourcename="ef_har_new_0"cut="1"/></elf_female></hairs><heads><human_male><resourcename="hm_cps_p09.mop"/></human_male></heads><hair_colors><resourcename="t3_har_red"/>)"));
}

}  // namespace
}  // namespace erfscope
