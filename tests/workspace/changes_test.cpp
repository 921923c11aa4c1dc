#include "archive/pack.h"
#include "jobs/comparison.h"
#include "jobs/conflicts.h"
#include "jobs/extraction.h"
#include "jobs/search.h"
#include "support/archive_kinds.h"
#include "support/open_files.h"
#include "workspace/locate.h"

namespace erfscope {
namespace {

using enum OperationKind;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class Changing : public WorkspaceTest {
 protected:
  static Bytes costing(int32_t cost) { return item({{"Cost", gff3::i32(cost)}, {"Tag", gff3::text("sword")}}); }

  ResourceId input(Bytes bytes) {
    workspace.add_file(++last_input_, "input", memory_source(std::move(bytes)), Treatment::kHidden);
    return at(cat(last_input_));
  }

  Status change(OperationKind kind, std::string_view address, std::string text = "",
                std::optional<Bytes> content = {}) {
    return game.changes.apply(
        {{kind, at(address), "", std::move(text), content ? std::optional(input(*content)) : std::nullopt}});
  }

  Status set(std::string_view address, std::string field, std::string text) {
    return game.changes.apply({{kSet, at(address), std::move(field), std::move(text)}});
  }

  Bytes saved(std::string_view address) {
    EXPECT_TRUE(workspace.verify(at(address)));
    const PackRequest request = must(workspace.entries(must(workspace.open_archive(at(address)))).pack_request());
    return drain(*must(pack_output(request)))[""];
  }

  // "name=content" of each, as it is listed and as it is saved.
  std::vector<std::string> entries(std::string_view address) {
    std::vector<std::string> listed;
    for (const ResourceId entry : workspace.contents(must(workspace.open_archive(at(address)))))
      listed.push_back(cat(workspace.name(entry), "=", as_text(must(workspace.read(entry)))));
    std::vector<std::string> written;
    for (const NamedFile& file : files_in(*open_archive(saved(address), kKindPassword)))
      written.push_back(cat(file.name, "=", as_text(file.bytes)));
    EXPECT_THAT(written, testing::UnorderedElementsAreArray(listed));
    return listed;
  }

  void unlock_all() {
    for (int depth = 0; depth < 2; ++depth) {
      workspace.for_each_container(
          [&](uint32_t id) { ASSERT_TRUE(workspace.unlock(workspace.container(id).self, kKindPassword)); });
      workspace.index_some();
    }
  }

 private:
  uint32_t last_input_ = 100;
};

class ChangingEachKind : public Changing, public testing::WithParamInterface<ArchiveKind> {
 protected:
  void open(const Files& files) {
    add("mod.erf", GetParam().build(files));
    unlock_all();
  }
};

TEST_P(ChangingEachKind, AnUnchangedCopyHasTheSameEntriesAndKind) {
  const Files files = {text_file("b.txt", "12345"), text_file("a.txt", "")};
  open(files);
  const auto copy = open_archive(saved("0"), kKindPassword);
  EXPECT_EQ(files_in(*copy), files);
  EXPECT_EQ(copy->catalog().format, workspace.container(1).archive->catalog().format);
}

TEST_P(ChangingEachKind, AnEditInANestedArchiveOfAnyKindIsSavedWithTheOuter) {
  for (const ArchiveKind& inner : archive_kinds()) {
    const std::string outer = add(
        "outer.erf", GetParam().build({{"inner.erf", inner.build({{"a.uti", costing(1)}})}, text_file("z.txt", "z")}));
    unlock_all();
    ASSERT_TRUE(set(outer + "/0/0", "Tag", "a much longer tag")) << inner.name;
    const Bytes bytes = saved(outer);
    EXPECT_EQ(bytes, must(workspace.read(at(outer)))) << inner.name;
    EXPECT_EQ(bytes.size(), workspace.size(at(outer))) << inner.name;

    const std::string copy = add("copy.erf", bytes);
    unlock_all();
    EXPECT_EQ(text_at(*must(game.documents.open(at(copy + "/0/0"))), "Tag"), "a much longer tag") << inner.name;
    EXPECT_EQ(as_text(must(workspace.read(at(copy + "/1")))), "z");
    for (const char* step : {"", "/0"}) {
      const auto kind_at = [&](const std::string& file) {
        const Catalog& catalog = workspace.container(must(workspace.open_archive(at(file + step)))).archive->catalog();
        return std::tuple(catalog.format, catalog.compression, catalog.encryption);
      };
      EXPECT_EQ(kind_at(copy), kind_at(outer)) << inner.name;
    }
  }
}

TEST_P(ChangingEachKind, ANameThatHasBeenFreedCanBeTakenAgain) {
  open({text_file("a.txt", "first"), text_file("c.txt", "third")});
  ASSERT_TRUE(change(kRename, "0/0", "b.txt"));
  ASSERT_TRUE(change(kAdd, "0", "a.txt", to_bytes("new")));
  ASSERT_TRUE(change(kRemove, "0/1"));
  ASSERT_TRUE(change(kAdd, "0", "c.txt", to_bytes("again")));
  EXPECT_THAT(entries("0"), ElementsAre("b.txt=first", "a.txt=new", "c.txt=again"));
}

TEST_P(ChangingEachKind, ANewerFileOfTheSameNameTakesItsPlace) {
  open({text_file("a.txt", "old")});
  for (const char* text : {"newer", "newest"}) {
    ASSERT_TRUE(change(kAdd, "0", "A.TXT", to_bytes(text)));
    ASSERT_TRUE(change(kAdd, "0", "b.txt", to_bytes(text)));
  }
  EXPECT_THAT(entries("0"), ElementsAre("a.txt=newest", "b.txt=newest"));
}

INSTANTIATE_TEST_SUITE_P(Kinds, ChangingEachKind, testing::ValuesIn(archive_kinds()),
                         testing::PrintToStringParamName());

TEST_F(Changing, AZipKeepsItsFolders) {
  add("mod.dazip",
      archive::zip({text_file("Contents/", ""), text_file("Contents/a.txt", "1"), text_file("b.txt", "2")}));
  ASSERT_TRUE(change(kReplace, "0/0", "", to_bytes("one")));
  ASSERT_TRUE(change(kRename, "0/1", "Contents/épée.txt"));
  EXPECT_THAT(entries("0"), ElementsAre("Contents/a.txt=one", "Contents/épée.txt=2"));
  EXPECT_THAT(as_text(saved("0")), HasSubstr("Contents/PK"));
}

TEST_F(Changing, RenamingBackIsNoChangeAndATakenNameIsRefused) {
  add("mod.erf", archive::erf_v20({text_file("a.txt", "1"), text_file("c.txt", "2")}));
  ASSERT_TRUE(change(kRename, "0/0", "b.txt"));
  EXPECT_EQ(error_of(change(kRename, "0/0", "C.txt")), "the archive has an entry c.txt already");
  ASSERT_TRUE(change(kRename, "0/0", "a.txt"));
  EXPECT_THAT(entries("0"), ElementsAre("a.txt=1", "c.txt=2"));
  EXPECT_THAT(workspace.change_set(at("0")).changed_places(), IsEmpty());
}

TEST_F(Changing, ANestedArchiveRefusesANameThatItCannotHold) {
  add("mod.zip", archive::zip({{"old.erf", archive::erf_v1("ERF V1.0", {text_file("a.txt", "1")})}}));
  EXPECT_THAT(error_of(change(kRename, "0/0/0", "far_too_long_a_name.txt")), HasSubstr("names of 1 to 16"));
  EXPECT_THAT(error_of(change(kAdd, "0/0", "a.unknown", Bytes())), HasSubstr("no number for the type of a.unknown"));
  EXPECT_THAT(entries("0/0"), ElementsAre("a.txt=1"));
  EXPECT_FALSE(game.changes.to_undo());
}

TEST_F(Changing, NamesakesThatComeTogetherBothStayAndSavingNamesThem) {
  add("mod.erf", archive::erf_v20({}));
  ASSERT_TRUE(game.changes.apply({{kAdd, at("0"), "", "a.txt", input({1})}, {kAdd, at("0"), "", "A.txt", input({2})}}));
  EXPECT_THAT(error_of(workspace.stream(at("0"))), HasSubstr("a.txt and A.txt"));
}

TEST_F(Changing, WhatIsReplacedOrAddedCanBeOpenedAndEdited) {
  add("mod.erf", archive::erf_v20({{"a.uti", costing(1)}}));
  EXPECT_EQ(text_at(*must(game.documents.open(at("0/0"))), "Cost"), "1");
  ASSERT_TRUE(change(kReplace, "0/0", "", costing(2)));
  EXPECT_EQ(text_at(*must(game.documents.open(at("0/0"))), "Cost"), "2");
  ASSERT_TRUE(set("0/0", "Cost", "3"));
  ASSERT_TRUE(change(kAdd, "0", "more.erf", archive::erf_v20({{"b.uti", costing(4)}})));
  ASSERT_TRUE(set(workspace.address(game.names.find("b.uti").at(0)), "Cost", "5"));

  const ResourceId copy = at(add("copy.erf", saved("0")));
  EXPECT_EQ(must(workspace.read(must(locate_entry(workspace, copy, "a.uti")))), costing(3));
  EXPECT_EQ(must(workspace.read(must(locate_entry(workspace, copy, "more.erf/b.uti")))), costing(5));
}

TEST_F(Changing, EveryReaderSeesTheChanges) {
  const Files files = {{"a.uti", costing(1)}, text_file("b.txt", "old"), text_file("c.txt", "gone")};
  add("x/one.erf", archive::erf_v20(files));
  add("x/two.erf", archive::erf_v20(files));
  ASSERT_TRUE(set("0/0", "Cost", "4242"));
  ASSERT_TRUE(change(kReplace, "0/1", "", to_bytes("has 4242")));
  ASSERT_TRUE(change(kRemove, "0/2"));

  EXPECT_EQ(workspace.size(at("0/1")), 8U);
  EXPECT_THAT(run(must(search_job(game, {"4242"}))),
              UnorderedElementsAre("match x/one.erf/a.uti: Cost: 4242", "match x/one.erf/b.txt: line 1: has 4242"));
  EXPECT_THAT(run(must(search_job(game, {"gone"}))), ElementsAre(HasSubstr("two.erf")));
  EXPECT_THAT(run(must(comparison_job(game, "1", "0"))),
              UnorderedElementsAre(HasSubstr("changed x/one.erf/a.uti"), HasSubstr("changed x/one.erf/b.txt"),
                                   HasSubstr("removed x/two.erf/c.txt")));
  EXPECT_THAT(run(conflicts_job(game)), ElementsAre(HasSubstr("undecided x/one.erf/a.uti")));
  const auto extraction = must(Extraction::plan(workspace, "0", workspace.contents(1)));
  EXPECT_EQ(drain(*extraction->output(0, extraction->batches().count())),
            (std::map<std::string, Bytes>{{"a.uti", costing(4242)}, {"b.txt", to_bytes("has 4242")}}));
}

TEST_F(Changing, ACopyIsOfTheResourceAsItIsThen) {
  add("a.uti", costing(1));
  add("new.erf", archive::erf_v20({}));
  ASSERT_TRUE(set("0", "Cost", "2"));
  ASSERT_TRUE(game.changes.apply({{kAdd, at("1"), "", "a.uti", at("0")}}));
  ASSERT_TRUE(set("0", "Cost", "3"));
  EXPECT_EQ(must(workspace.read(at("1/0"))), costing(2));
}

TEST_F(Changing, ALockedEntryIsNotCopiedAndAPasswordIsNotDropped) {
  add("locked.erf", archive::erf_v22({text_file("a.txt", "1")}, {0, 2, "5"}));
  add("new.erf", archive::erf_v20({}));
  EXPECT_EQ(game.changes.apply({{kAdd, at("1"), "", "a.txt", at("0/0")}}).error().kind(), ErrorKind::kNeedsPassword);
  ASSERT_TRUE(workspace.unlock(at("0"), "5"));
  PackRequest request = must(workspace.entries(1).pack_request());
  request.options.format = ArchiveFormat::kErf20;
  EXPECT_THAT(error_of(pack_output(request)), HasSubstr("would lose its password"));
  request.options.password = "";
  EXPECT_TRUE(pack_output(request));
}

TEST_F(Changing, UndoAfterASaveIsUnsaved) {
  const ResourceId file = at(add("mod.erf", archive::erf_v20({{"a.uti", costing(1)}})));
  const ChangeSet& changes = workspace.change_set(file);
  ASSERT_TRUE(set("0/0", "Cost", "2"));
  ASSERT_TRUE(set("0/0", "Cost", "3"));
  EXPECT_EQ(changes.unsaved_steps(), 2U);
  game.changes.mark_saved(file);
  EXPECT_EQ(changes.unsaved_steps(), 0U);
  game.changes.undo(file);
  EXPECT_EQ(changes.unsaved_steps(), 1U);
  game.changes.redo(file);
  EXPECT_EQ(changes.unsaved_steps(), 0U);
  ASSERT_TRUE(change(kRename, "0/0", "b.uti"));
  game.changes.mark_saved(at("0/0"));
  EXPECT_EQ(changes.unsaved_steps(), 1U);
}

TEST_F(Changing, ClosingAFileLeavesAnothersRedoAlone) {
  const ResourceId kept = at(add("a.uti", costing(1)));
  add("b.uti", costing(1));
  ASSERT_TRUE(set("0", "Cost", "2"));
  ASSERT_TRUE(set("1", "Cost", "2"));
  for (int step = 0; step < 2; ++step) game.changes.undo(*game.changes.to_undo());
  workspace.remove_file(1);
  EXPECT_EQ(game.changes.to_redo(), kept);
  game.changes.redo(kept);
  EXPECT_EQ(must(workspace.read(kept)), costing(2));
}

}  // namespace
}  // namespace erfscope
