#include "archive/zip/zip_writer.h"
#include "base/writer.h"
#include "jobs/comparison.h"
#include "jobs/extraction.h"
#include "jobs/name_recovery.h"
#include "support/open_files.h"
#include "workspace/listing.h"
#include "workspace/locate.h"
#include "workspace/scope.h"

namespace erfscope {
namespace {

using namespace archive;
using testing::ElementsAre;
using testing::HasSubstr;

class OpenFiles : public WorkspaceTest {
 protected:
  std::string listed(const ListingQuery& query) {
    Listing listing;
    EXPECT_TRUE(listing.update(workspace, query));
    std::vector<std::string> names;
    for (const ResourceId row : listing.rows()) names.emplace_back(workspace.name(row));
    return join(names, " ");
  }

  std::unique_ptr<Extraction> plan(const std::string& scope) {
    return must(Extraction::plan(workspace, scope, must(contents_of(workspace, scope))));
  }
};

TEST_F(OpenFiles, AnArchiveInsideAnArchiveOpensInPlace) {
  add("mod.dazip", archive::zip({{"Contents/data/items.erf", erf_v20({text_file("Sword.uti", "steel")})}}));
  EXPECT_EQ(workspace.path(at("0/0/0")), "mod.dazip/Contents/data/items.erf/Sword.uti");
  EXPECT_EQ(as_text(must(workspace.read(at("0/0/0")))), "steel");
  for (const char* path : {"contents\\DATA\\items.erf/sword.uti", "SWORD.UTI"})
    EXPECT_EQ(must(locate_entry(workspace, at("0"), path)), at("0/0/0"));
  EXPECT_EQ(error_of(locate_entry(workspace, at("0"), "axe.uti")), "mod.dazip has no entry \"axe.uti\"");
}

TEST_F(OpenFiles, ArchivesNestEightDeepAndNoDeeper) {
  Bytes bytes = erf_v20({text_file("core.txt", "")});
  for (int level = 0; level < 8; ++level) bytes = erf_v20({{"inner.erf", bytes}});
  add("eight.erf", bytes);
  EXPECT_EQ(game.names.find("core.txt").size(), 1U);
  add("nine.erf", erf_v20({{"inner.erf", bytes}}));
  EXPECT_THAT(error_of(workspace.resolve("1/0/0/0/0/0/0/0/0/0/0")), HasSubstr("nested deeper than the limit of 8"));
}

TEST_F(OpenFiles, TheIndexKeepsEveryCopyAndABadArchiveStopsNothing) {
  add("game/bad.erf", to_bytes("not an archive at all"));
  add("game/a.erf", erf_v20({text_file("ÉPÉE.uti", "")}));
  add("game/override/épée.UTI", {});
  EXPECT_EQ(game.names.find("Épée.uti").size(), 2U);
  EXPECT_THAT(error_of(workspace.check(at("0"))), HasSubstr("it is text"));
  workspace.remove_file(1);
  EXPECT_EQ(game.names.find("Épée.uti").size(), 1U);
  EXPECT_FALSE(workspace.resolve("1/0"));
}

TEST_F(OpenFiles, ExtensionsOfOneTypeOrOfNoneAreKeptApart) {
  add("a.erf", erf_v20({text_file("a.GDA", ""), text_file("b.swf", ""), text_file("c.gui", ""), text_file("d.zzz", ""),
                        text_file("e.yyy", ""), text_file("f.gda.bak", "")}));
  for (const std::string_view extension : {"gda", "swf", "gui", "zzz"})
    EXPECT_EQ(game.names.with_extension(extension).size(), 1U) << extension;
  EXPECT_THAT(game.names.find("other.gda"), IsEmpty());
}

TEST_F(OpenFiles, ANameIsFoundAlikeBeforeAndAfterTheNamesAreHashed) {
  add("a.erf",
      erf_v20({{"Sword.UTI", {}}, {"longsword.uti", {}}, {"sword.utc", {}}, {"README", {}}, {"ÉPÉE.uti", {}}}));
  add("override/sword.uti", {});
  for (int turn = 0; turn < 20; ++turn) {
    EXPECT_THAT(game.names.find("art/sword.uti"), ElementsAre(at("0/0"), at("1"))) << turn;
    EXPECT_THAT(game.names.find("readme"), ElementsAre(at("0/3"))) << turn;
  }
  EXPECT_THAT(game.names.find("épée.uti"), ElementsAre(at("0/4")));
}

TEST_F(OpenFiles, AZipsDirectoryOfManyPiecesListsEveryEntry) {
  Files files;
  for (int number = 0; number < 3000; ++number) files.push_back(text_file(cat("entry_", number, ".txt"), cat(number)));
  const auto extraction = plan(add("x.erf", erf_v20(files)));
  const auto output = zip_output(extraction->output(0, extraction->batches().count()));
  EXPECT_EQ(files_in(*open_archive(drain(*output)[""])), files);
}

TEST_F(OpenFiles, UnlockingIndexesTheArchivesInside) {
  add("dlc.erf", erf_v22({{"inner.erf", erf_v20({text_file("deep.txt", "")})}}, {1, 2, "5"}));
  EXPECT_TRUE(game.names.find("deep.txt").empty());
  ASSERT_TRUE(workspace.unlock(at("0"), "5"));
  workspace.index_some();
  EXPECT_EQ(game.names.find("deep.txt").size(), 1U);
}

TEST_F(OpenFiles, AListingSortsAndFilters) {
  add("mods/a.erf", erf_v20({text_file("b.uti", "12"), text_file("C.gda", "1"), text_file("a.uti.bak", "123")}));
  add("mods2/loose.uti", {});
  EXPECT_EQ(listed({"0"}), "b.uti C.gda a.uti.bak");
  EXPECT_EQ(listed({"0", "", SortKey::kName}), "a.uti.bak b.uti C.gda");
  EXPECT_EQ(listed({"0", "", SortKey::kSize, true}), "a.uti.bak b.uti C.gda");
  EXPECT_EQ(listed({"", "*.UTI"}), "b.uti loose.uti");
  EXPECT_EQ(listed({"dir:mods", "uti"}), "b.uti a.uti.bak");
}

TEST_F(OpenFiles, ExtractionGoesOnPastABadEntryAndSaysWhatItRenamed) {
  Bytes bytes = erf_v20(
      {text_file("../a.txt", "1"), text_file("lost.txt", "2"), text_file("B.txt", "3"), text_file("b.txt", "4")});
  store<uint32_t>(bytes, 32 + 72 + 64, 0x9F00);
  const auto extraction = plan(add("x.erf", bytes));
  const auto output = extraction->output(0, extraction->batches().count());
  EXPECT_EQ(drain(*output),
            (std::map<std::string, Bytes>{{"__/a.txt", {'1'}}, {"B.txt", {'3'}}, {"b (2).txt", {'4'}}}));
  EXPECT_THAT(extraction->renamed(), ElementsAre("../a.txt as __/a.txt", "b.txt as b (2).txt"));
  EXPECT_THAT(output->progress().failures,
              ElementsAre("x.erf: entry 1 (lost.txt): 1 byte at 0x9F00 runs past the end of the file (324 bytes)"));
}

TEST_F(OpenFiles, AZipOfTheEntriesHoldsSmallAndStreamedOnes) {
  const Files files = {text_file("é.txt", "small"), {"large.dat", Bytes(9U << 20, 3)}, text_file("empty.txt", "")};
  const auto extraction = plan(add("x.erf", erf_v20(files)));
  const auto output = zip_output(extraction->output(0, extraction->batches().count()));
  EXPECT_EQ(files_in(*open_archive(drain(*output)[""])), files);
}

TEST_F(OpenFiles, EditsAreUndoneAndAFailedStepChangesNothing) {
  const Bytes original = item({{"Cost", gff3::i32(80)}});
  const ResourceId sword = at(add("sword.uti", original));
  const auto cost = [&](const char* text) { return Edit{OperationKind::kSet, sword, "Cost", text}; };
  ASSERT_TRUE(game.changes.apply({cost("90")}));
  EXPECT_FALSE(game.changes.apply({cost("95"), cost("x")}));
  EXPECT_THAT(run(must(comparison_job(game, "0", "0"))), ElementsAre("changed sword.uti: Cost: 90"));
  game.changes.undo(sword);
  EXPECT_EQ(must(game.documents.open(sword))->bytes, original);
}

TEST_F(OpenFiles, ArchivesAreComparedByEntry) {
  add("a.erf", erf_v20({text_file("same.txt", "1"), text_file("gone.txt", "1"), text_file("edit.txt", "1"),
                        text_file("grow.txt", "1")}));
  add("b.erf", erf_v22({text_file("grow.txt", "12"), text_file("edit.txt", "2"), text_file("SAME.txt", "1"),
                        text_file("new.txt", "")},
                       {7}));
  EXPECT_THAT(run(must(comparison_job(game, "0", "1"))),
              testing::UnorderedElementsAre(
                  "changed b.erf/grow.txt: grow.txt: 2 bytes", "changed b.erf/edit.txt: edit.txt: 1 byte",
                  "added b.erf/new.txt: new.txt: 0 bytes", "removed a.erf/gone.txt: gone.txt: "));
}

TEST_F(OpenFiles, HashedNamesAreRecoveredFromMentionsAndFromAList) {
  add("da2.erf", erf_v30({{"sword.uti", item({{"Script", gff3::resource("On_Hit")}})},
                          text_file("#on_hit.ncs", ""),
                          text_file("#art\\a.mmh", "")}));
  run(mentioned_names_job(game));
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(recover_names(workspace, {findings[0].text, " Art/a.mmh ", "other.gda"}), 2U);
  EXPECT_EQ(listed({"0"}), "sword.uti On_Hit.ncs Art\\a.mmh");
}

}  // namespace
}  // namespace erfscope
