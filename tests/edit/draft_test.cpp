#include "edit/draft.h"

#include <random>

#include "builders/gff3_builder.h"
#include "builders/gff4_builder.h"
#include "builders/table_builder.h"
#include "formats/editor.h"
#include "formats/gff/pointer_tree.h"
#include "shapes/diff.h"
#include "shapes/tree/tree_path.h"
#include "support/support.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// As another program would read the file after the edit.
Result<DocumentPtr> edit_document(const DocumentPtr& file, std::string_view path, std::string_view text) {
  Draft draft(file);
  TRY(draft.replace(path, text));
  TRY(draft.verify());
  return read_document(file->name, draft.document()->bytes);
}

std::vector<std::string> changes(const DocumentPtr& before, const DocumentPtr& after) {
  std::vector<std::string> lines;
  for (const Change& change : must(diff_trees(*before->tree, *after->tree)))
    lines.push_back(cat(change.spot.field, "=", change.after));
  return lines;
}

std::vector<std::string> edited(const DocumentPtr& file, std::string_view path, std::string_view text) {
  return changes(file, must(edit_document(file, path, text)));
}

size_t differing_bytes(const Bytes& a, const Bytes& b) {
  size_t count = std::max(a.size(), b.size());
  for (size_t at = 0; at < std::min(a.size(), b.size()); ++at) count -= a[at] == b[at] ? 1 : 0;
  return count;
}

DocumentPtr item() {
  using namespace gff3;
  return read_document("a.uti", build("UTI", {{"Cost", i32(80)},
                                              {"Plot", u8(0)},
                                              {"Scale", f32(1)},
                                              {"Tag", text("same")},
                                              {"Comment", text("same")},
                                              {"Script", resource("a")},
                                              {"Name", localized(7, {{0, "Sword"}, {4, ""}})},
                                              {"Bare", localized(8)},
                                              {"List", list({{{"Deep", u32(1)}}})}}));
}

DocumentPtr gff4_file(const gff4::Header& header) {
  using namespace gff4;
  return read_document("a.gff", build(header, {"root",
                                               {{1, text("same")},
                                                {2, text("same")},
                                                {3, talk(5)},
                                                {4, color(1, 0, 0, 1)},
                                                {5, u64(1)},
                                                {6, generic(text("same"))},
                                                {7, text({})},
                                                {8, list({i16(1), i16(2)})}}}));
}

TEST(Draft, AFixedSizeValueChangesJustItsBytes) {
  const DocumentPtr after = must(edit_document(item(), "Cost", "81"));
  EXPECT_THAT(changes(item(), after), ElementsAre("Cost=81"));
  EXPECT_EQ(differing_bytes(item()->bytes, after->bytes), 1U);
  EXPECT_EQ(differing_bytes(gff4_file({})->bytes, must(edit_document(gff4_file({}), "8/1", "3"))->bytes), 1U);
}

TEST(Draft, ASharedGff3StringChangesForTheEditedFieldAlone) {
  EXPECT_THAT(edited(item(), "Tag", "diff"), ElementsAre("Tag=diff"));
  EXPECT_THAT(edited(item(), "Comment", "much longer, é"), ElementsAre("Comment=much longer, é"));
}

TEST(Draft, EditsEachPartOfALocalisedString) {
  EXPECT_THAT(edited(item(), "Name", "Blade of Ash"), ElementsAre("Name/0=Blade of Ash"));
  EXPECT_THAT(edited(item(), "Name/Russian", "Меч"), ElementsAre("Name/4=Меч"));
  EXPECT_THAT(edited(item(), "Name/id", "9"), ElementsAre("Name/id=9"));
  EXPECT_THAT(edited(item(), "Bare", "First"), ElementsAre("Bare/0=First"));
}

TEST(Draft, EditsGff4InBothVersionsAndByteOrders) {
  for (const bool shared : {false, true}) {
    for (const Endian endian : {Endian::kLittle, Endian::kBig}) {
      const DocumentPtr file = gff4_file({.endian = endian, .shared_strings = shared});
      EXPECT_THAT(edited(file, "2", "othr"), ElementsAre("2=othr"));
      EXPECT_THAT(edited(file, "3", "said 🐉"), ElementsAre("3/text=said 🐉"));
      EXPECT_THAT(edited(file, "4", "0.5, 0.25, 1, 1"), ElementsAre("4=0.5 0.25 1 1"));
      EXPECT_THAT(edited(file, "5", "18446744073709551615"), ElementsAre("5=18446744073709551615"));
      EXPECT_THAT(edited(file, "6", "held"), ElementsAre("6=held"));
      EXPECT_THAT(edited(file, "7", "was null"), ElementsAre("7=was null"));
    }
  }
}

TEST(Draft, EditsTableCellsAndTalkStrings) {
  const DocumentPtr table =
      read_document("t.gda", tables::gda({{"ID", tables::kInt}, {"Label"}}, {{"1", "x"}, {"2", "x"}}));
  const DocumentPtr new_table = must(edit_document(table, table->table->field_path(1, 1), "y"));
  EXPECT_EQ(to_text(new_table->table->cell(0, 1)) + to_text(new_table->table->cell(1, 1)), "xy");
  const DocumentPtr talk = read_document("t.tlk", tables::listed_talk({{10, "Hello"}}));
  EXPECT_EQ(to_text(must(edit_document(talk, talk->table->field_path(0, 1), "Goodbye"))->table->cell(0, 1)), "Goodbye");
}

TEST(Draft, RefusesWhatTheFieldCannotHold) {
  const auto refusal = [](std::string_view path, std::string_view text) {
    return error_of(edit_document(item(), path, text));
  };
  EXPECT_EQ(refusal("Plot", "256"), "Plot: \"256\" is not a whole number from 0 to 255");
  EXPECT_THAT(refusal("Plot", "-1"), HasSubstr("from 0 to 255"));
  EXPECT_THAT(refusal("Cost", "2147483648"), HasSubstr("from -2147483648 to 2147483647"));
  EXPECT_THAT(refusal("Cost", "1.5"), HasSubstr("not a whole number"));
  EXPECT_THAT(refusal("Scale", "16777217"), HasSubstr("the nearest is 16777216"));
  EXPECT_THAT(refusal("Scale", "1e39"), HasSubstr("too large"));
  EXPECT_THAT(refusal("Scale", "1e-60"), HasSubstr("the nearest is 0"));
  EXPECT_THAT(refusal("Scale", "1,5"), HasSubstr("with a point"));
  EXPECT_THAT(refusal("Script", std::string(33, 'a')), HasSubstr("at most 32"));
  EXPECT_THAT(refusal("Tag", "Меч"), HasSubstr("Windows-1252"));
  EXPECT_THAT(refusal("List", "1"), HasSubstr("not a value that can be edited"));
  EXPECT_THAT(error_of(edit_document(gff4_file({}), "4", "1 2 3")), HasSubstr("it takes 4 numbers, not 3"));
  EXPECT_THAT(edited(item(), "Scale", "0.10"), ElementsAre("Scale=0.1"));
}

TEST(Draft, EditsOneVectorOfAList) {
  using namespace gff4;
  const DocumentPtr file =
      read_document("a.gff", build({}, {"root", {{1, list({vector3(1, 2, 3), vector3(4, 5, 6)})}}}));
  EXPECT_THAT(edited(file, "1/1", "7 8 9"), ElementsAre("1/1=7 8 9"));
}

TEST(Draft, WritesTextInTheChosenEncoding) {
  Draft draft(item());
  draft.read_as({.name = "a.uti", .encoding = 1251});
  ASSERT_TRUE(draft.replace("Tag", "Меч"));
  EXPECT_TRUE(as_text(draft.document()->bytes).contains("\xCC\xE5\xF7"));
  draft.read_as({.name = "a.uti"});
  EXPECT_EQ(text_at(*draft.document(), "Tag"), "Ìå÷");
}

TEST(Draft, AValueThatIsTypedBackLeavesNoTrace) {
  Draft draft(item());
  EXPECT_EQ(draft.replace("Scale", "1.0"), false);
  ASSERT_TRUE(draft.replace("Name", "A much longer name"));
  EXPECT_TRUE(draft.is_edited("Name") && draft.is_edited("Name/0") && !draft.is_edited("Name/id"));
  ASSERT_TRUE(draft.replace("Name/0", "Sword"));
  EXPECT_FALSE(draft.is_changed());
  EXPECT_EQ(draft.document()->bytes, item()->bytes);
  draft.undo();
  EXPECT_EQ(text_at(*draft.document(), "Name"), "A much longer name");
}

// The pass over the whole file is what takes the time.
TEST(Draft, NoStepSurveysTheFileAgain) {
  const std::vector<std::pair<DocumentPtr, std::string>> files = {
      {item(), "Tag"}, {gff4_file({}), "2"}, {gff4_file({.shared_strings = true}), "2"}};
  for (const auto& [file, path] : files) {
    const auto survey_of = [](const Document& one) { return static_cast<const PointerTree&>(*one.tree).survey(); };
    Draft draft(file);
    for (int step = 0; step < 20; ++step) ASSERT_TRUE(draft.replace(path, std::string(step + 5, 'x')));
    draft.undo();
    EXPECT_EQ(survey_of(*draft.document()), survey_of(*file));
    EXPECT_EQ(text_at(*draft.document(), path), std::string(23, 'x'));
    EXPECT_TRUE(draft.verify());
  }
}

// A value that differs from the old one, and that the field can hold.
std::string another_value(const Value& old, std::mt19937& random) {
  const std::string number = cat(random() % 100);
  std::string text = std::holds_alternative<std::string>(old) ? "new" + number : number;
  if (const auto* floats = std::get_if<Floats>(&old))
    text = to_text(Floats(floats->size(), static_cast<float>(random() % 100)));
  return text == to_text(old) ? another_value(old, random) : text;
}

TEST(Draft, RandomEditsOfEveryRealGffChangeExactlyThoseFields) {
  SKIP_WITHOUT_SAMPLES();
  std::mt19937 random(2009);
  int files = 0;
  for (const std::string& name : samples_in(".")) {
    if (name.starts_with("readings") || name.starts_with("nif") || name.starts_with("brf") || name.contains("damaged"))
      continue;
    const DocumentPtr original = read_document(name, read_sample(name));
    if (!original->editor) continue;
    ++files;
    // A few fields, each as likely as any other.
    std::vector<std::string> paths(4);
    uint32_t seen = 0;
    ASSERT_TRUE(walk(*original->tree, original->tree->root(), [&](Trail trail) {
      const Node& node = trail.back();
      // A GDA's column hashes name the fields of its rows.
      const bool suits = node.kind == NodeKind::kValue && node.type != "ascii" && node.id != 10001U &&
                         original->editor->can_edit(node);
      if (const size_t slot = suits ? random() % ++seen : paths.size(); slot < paths.size())
        paths[slot] = path_of(trail);
      return is_byte_list(node) ? Step::kSkip : Step::kEnter;
    }));
    std::erase(paths, "");
    DocumentPtr current = original;
    std::map<std::string, std::string> expected;
    for (const std::string& path : paths) {
      const Value old = original->tree->value(node_at(*original, path));
      EXPECT_EQ(must(edit_document(original, path, to_text(old)))->bytes, original->bytes) << name;
      expected[path] = another_value(old, random);
      current = must(within(edit_document(current, path, expected[path]), name));
    }
    std::map<std::string, std::string> found;
    const DocumentPtr reopened = read_document(name, current->bytes);
    for (const Change& change : must(diff_trees(*original->tree, *reopened->tree)))
      found[change.spot.field] = change.after;
    EXPECT_EQ(found, expected) << name;
  }
  EXPECT_GE(files, 45);
}

}  // namespace
}  // namespace erfscope
