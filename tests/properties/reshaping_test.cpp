// Random changes to trees and tables, with undo and redo, against a plain model.
#include <random>

#include "builders/gff3_builder.h"
#include "builders/story_builder.h"
#include "builders/table_builder.h"
#include "edit/table_edit.h"
#include "shapes/tree/field.h"
#include "shapes/tree/tree_path.h"
#include "support/drafts.h"

namespace erfscope {
namespace {

using Names = std::vector<std::string>;

struct ListInFile {
  DocumentPtr file;
  std::string list;
  std::string field;
};

Names names_in(const Document& document, const ListInFile& where) {
  Names names;
  for (uint32_t index = 0; index < node_at(document, where.list).size; ++index)
    names.push_back(text_at(document, cat(where.list, "/", index, "/", where.field)));
  return names;
}

void change_at_random(const ListInFile& where, uint32_t seed) {
  std::mt19937 random(seed);
  Draft draft(where.file);
  // The model, after each step of the draft.
  std::vector<Names> history = {names_in(*where.file, where)};
  size_t done = 0;
  const auto at = [&](size_t index) { return cat(where.list, "/", index); };
  const auto step = [&](const FieldChange& change, const std::vector<Names>& states) {
    size_t taken = 0;
    const Status changed = change_field(draft, change, [&] {
      history.resize(++done);
      history.push_back(states.at(taken++));
    });
    ASSERT_EQ(error_of(changed), "(no error)");
  };
  for (int turn = 0; turn < 60; ++turn) {
    Names names = history[done];
    const size_t one = random() % std::max<size_t>(names.size(), 1);
    const size_t gap = random() % (names.size() + 1);
    const auto place = [&](size_t index) { return names.begin() + static_cast<ptrdiff_t>(index); };
    const uint32_t choice = names.size() < 2 ? random() % 3 : random() % 7;
    if (choice == 0 && done > 0) {
      draft.undo();
      --done;
    } else if (choice == 1 && done + 1 < history.size()) {
      draft.redo();
      ++done;
    } else if (choice == 2) {
      names.insert(place(gap), "");
      step({Verb::kAdd, at(gap)}, {names});
    } else if (choice == 3) {
      names.insert(place(gap), std::string(names[one]));
      step({Verb::kCopy, at(gap), at(one)}, {names});
    } else if (choice == 4) {
      names.erase(place(one));
      step({Verb::kRemove, at(one)}, {names});
    } else if (choice == 5) {
      const std::string moved = names[one];
      names.erase(place(one));
      const Names between = names;
      names.insert(place(gap % (between.size() + 1)), moved);
      step({Verb::kMove, at(gap % (between.size() + 1)), at(one)}, {between, names});
    } else if (choice == 6) {
      names[one] = cat("n", random() % 1000);
      step({Verb::kReplace, cat(at(one), "/", where.field), "", {.text = names[one]}}, {names});
    }
    ASSERT_EQ(names_in(*draft.document(), where), history[done]) << "seed " << seed << ", turn " << turn;
    ASSERT_EQ(error_of(draft.verify()), "(no error)");
    const DocumentPtr reopened = read_document(where.file->name, draft.document()->bytes);
    ASSERT_TRUE(have_same_tree(*reopened, *draft.document()));
    ASSERT_EQ(draft.is_changed(), !have_same_tree(*reopened, *where.file));
  }
  for (; done > 0; --done) draft.undo();
  EXPECT_EQ(draft.document()->bytes, where.file->bytes);
}

TEST(ReshapingProperty, ListsFollowTheirModel) {
  const Bytes item = gff3::build(
      "UTI", {{"List", gff3::list({{{"N", gff3::text("a")}}, {{"N", gff3::text("a")}}, {{"N", gff3::text("b")}}})}});
  const DocumentPtr save =
      read_document("a.das", story::save_state({.backpack = {"a", "a", "b"}, .add_ins = {{"a", "A"}, {"b", "B"}}}));
  const gff4::Header console{"G2DA", "V0.2", Endian::kBig, true};
  const Bytes table = tables::gda({{"ID", tables::kInt}, {"Label"}}, {{"1", "a"}, {"2", "b"}}, console);
  for (const ListInFile& where : {ListInFile{read_document("a.uti", item), "List", "N"},
                                  {save, "16003/16210", "3"},
                                  {save, "16006", "16420"},
                                  {read_document("a.gda", table), "10003", "10006"}}) {
    for (uint32_t seed = 0; seed < 8; ++seed) change_at_random(where, seed);
  }
}

TEST(ReshapingProperty, ATableFollowsItsModel) {
  std::mt19937 random(14);
  for (const Bytes& bytes : {tables::gda({{"ID", tables::kInt}, {"Label"}}, {}), tables::listed_talk({}),
                             tables::huffman_talk({{0, "x"}})}) {
    DocumentPtr table = read_document("t", bytes);
    std::map<int64_t, std::string> model;
    if (table->table->row_count() > 0) model[0] = "x";
    for (int turn = 0; turn < 100; ++turn) {
      TableEdit edit = must(TableEdit::begin(table));
      const int64_t id = random() % 40;
      const auto row = static_cast<uint32_t>(std::distance(model.begin(), model.find(id)));
      if (model.contains(id) && random() % 2 == 0) {
        edit.remove_rows({row});
        model.erase(id);
      } else {
        const uint32_t place = model.contains(id) ? row : edit.add_row(id);
        ASSERT_TRUE(edit.set(place, 1, model[id] = std::string(random() % 4, static_cast<char>('a' + (random() % 3)))));
      }
      table = read_document("t", must(edit.finish()));
      std::map<int64_t, std::string> read;
      for (uint32_t at = 0; at < table->table->row_count(); ++at)
        read[to_integer(table->table->cell(at, 0)).value()] = to_text(table->table->cell(at, 1));
      ASSERT_EQ(read, model);
    }
  }
}

}  // namespace
}  // namespace erfscope
