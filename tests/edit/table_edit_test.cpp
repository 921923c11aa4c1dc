#include "edit/table_edit.h"

#include "builders/table_builder.h"
#include "formats/talk/talk_table.h"
#include "formats/talk/talk_writer.h"
#include "formats/text_writer.h"
#include "support/drafts.h"
#include "support/tables.h"

namespace erfscope {
namespace {

using testing::HasSubstr;

Result<DocumentPtr> edited_table(const DocumentPtr& table, const std::function<Status(TableEdit&)>& change) {
  TableEdit edit = TRY(TableEdit::begin(table));
  TRY(change(edit));
  return read_document(table->name, TRY(edit.finish()));
}

DocumentPtr two_rows(const gff4::Header& header = {"G2DA", "V0.2"}) {
  return read_document("a.gda", tables::gda({{"ID", tables::kInt}, {"Label"}, {"Cost", tables::kFloat}},
                                            {{"5", "Sword", "1.5"}, {"9", "", "2"}}, header));
}

TEST(TableEdit, RowsAndColumnsComeAndGoInEveryKindOfTable) {
  const std::vector<DocumentPtr> kinds = {
      two_rows(), two_rows({"G2DA", "V0.1"}),
      read_document("a.2da", to_bytes("2DA V2.0\r\n\r\n Label Cost\r\n5 Sword 1.5\r\n9 **** 2\r\n")),
      read_document("b.2da", tables::binary_2da({"Label", "Cost"}, {{"Sword", "1.5"}, {"", "2"}}))};
  for (const DocumentPtr& table : kinds) {
    const DocumentPtr changed = must(edited_table(table, [](TableEdit& edit) -> Status {
      TRY(edit.set(edit.add_row(12, 0), 1, "Long sword"));
      edit.remove_rows({0, 1});
      TRY(edit.add_column(1, TRY(named_column("Script", ColumnType::kString)), 1));
      return edit.remove_columns(2, 2);
    }));
    EXPECT_THAT(grid_of(*changed->table), testing::EndsWith("|Script|Cost\n12|Long sword|1.5")) << table->format;
    EXPECT_EQ(changed->format + fact_of(changed->facts, "content type"),
              table->format + fact_of(table->facts, "content type"));
  }
}

TEST(TableEdit, IdsRiseAndComeOnce) {
  const auto adding = [](int64_t id) {
    return edited_table(two_rows(), [&](TableEdit& edit) { return edit.set(edit.add_row(id), 2, "0,5"); });
  };
  EXPECT_EQ(grid_of(*must(adding(7))->table), "ID|Label|Cost\n5|Sword|1.5\n7||0.5\n9||2");
  EXPECT_EQ(error_of(adding(9)), "another row has the id 9 already");
}

TEST(TableEdit, ACellIsRefusedWithItsPlaceAndRange) {
  TableEdit edit = must(TableEdit::begin(two_rows()));
  EXPECT_EQ(error_of(edit.set(1, 0, "3000000000")),
            "row 9, ID: \"3000000000\" is not a whole number from -2147483648 to 2147483647");
  EXPECT_THAT(error_of(edit.set(0, 2, "1,500")), HasSubstr("between thousands"));
  EXPECT_THAT(error_of(edit.add_column(1, must(named_column("COST", ColumnType::kInt)))), HasSubstr("already"));
}

TEST(TableEdit, ReplacesPartsOrWholeCells) {
  TableEdit edit = must(TableEdit::begin(two_rows()));
  EXPECT_FALSE(must(edit.replace_in(0, 1, {.find = "WORD", .with = "x", .matches_case = true})));
  EXPECT_FALSE(must(edit.replace_in(0, 1, {.find = "word", .with = "x", .is_whole_cell = true})));
  EXPECT_TRUE(must(edit.replace_in(0, 1, {"WORD", "pear"})));
  EXPECT_EQ(to_text(edit.grid.rows[0][1]), "Spear");
}

TEST(TalkWriter, FillsTheSlotsByTheGamesHash) {
  EXPECT_EQ(talk_id_hash(0), 0xCAA3CAA3);
  EXPECT_EQ(talk_id_hash(661591387), 0xB9067A18);
  Grid grid = empty_talk_grid();
  for (int64_t id = 1; id <= 6; ++id) grid.rows.push_back({id, "same"});
  const DocumentPtr table = read_document("t.tlk", must(write_talk_table(grid, TalkKind::kListed)));
  std::string slots;
  for (int slot = 0; slot < 8; ++slot) append(slots, text_at(*table, cat("19001/", slot, "/19002")), " ");
  EXPECT_EQ(slots, "4294967295 6 4294967295 4 3 2 1 5 ");
}

TEST(TalkWriter, EveryKindOfTalkTableStaysItsKind) {
  const tables::Strings strings = {{0, "One"}, {1, "Two"}};
  for (const Bytes& bytes :
       {tables::listed_talk(strings), tables::huffman_talk(strings), tables::huffman_talk(strings, {"TLK ", "V0.4"}),
        tables::classic_talk(0, {{"One"}, {"Two", "vo_two"}})}) {
    const DocumentPtr table = read_document("t.tlk", bytes);
    const DocumentPtr changed = must(edited_table(table, [](TableEdit& edit) {
      edit.remove_rows({0});
      return edit.set(edit.add_row(40), 1, "Épée\n“new”");
    }));
    EXPECT_EQ(fact_of(changed->facts, "content type"), fact_of(table->facts, "content type"));
    EXPECT_EQ(changed->talk->text(0), std::nullopt);
    EXPECT_EQ(changed->talk->text(1), "Two");
    EXPECT_EQ(changed->talk->text(40), "Épée\n“new”");
    EXPECT_EQ(must(edited_table(changed, [](TableEdit& edit) { return edit.grid.rows.clear(), Status(); }))
                  ->table->row_count(),
              0U);
  }
}

TEST(TableEdit, TheRealTablesAreWrittenAgainByteForByte) {
  SKIP_WITHOUT_SAMPLES();
  int count = 0;
  for (const DocumentPtr& file : real_gff_files()) {
    if (!can_write_table(*file)) continue;
    const DocumentPtr again = must(within(edited_table(file, [](TableEdit&) { return Status(); }), file->name));
    EXPECT_EQ(grid_of(*again->table), grid_of(*file->table)) << file->name;
    if (!file->name.contains("dragon-age/mod")) continue;
    EXPECT_TRUE(again->bytes == file->bytes) << file->name;
    ++count;
  }
  EXPECT_EQ(count, 9);
}

std::string rewritten(std::string_view bytes, std::string_view text) {
  const Result<Bytes> result = rewrite_text(*read_document("a.nss", to_bytes(bytes)), text);
  return result ? std::string(as_text(*result)) : result.error().message();
}

TEST(TextWriter, KeepsEncodingMarkAndEachLinesEnd) {
  EXPECT_EQ(rewritten("\uFEFFa\r\nb\nc\r\n", "a\nnew\nb\nc\n"), "\uFEFFa\r\nnew\r\nb\nc\r\n");
  EXPECT_EQ(rewritten("caf\xE9\n", "thé\ncafé"), "th\xE9\ncaf\xE9");
  EXPECT_THAT(rewritten("caf\xE9", "меч"), HasSubstr("Windows-1252, which lacks a character of this text: м"));
  EXPECT_THAT(rewritten("\uFEFFsword \xFF", "sword"), HasSubstr("would be lost"));
}

}  // namespace
}  // namespace erfscope
