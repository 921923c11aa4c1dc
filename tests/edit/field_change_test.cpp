#include "builders/gff3_builder.h"
#include "builders/gff4_builder.h"
#include "builders/story_builder.h"
#include "builders/table_builder.h"
#include "edit/reverting.h"
#include "formats/talk/talk_table.h"
#include "shapes/tree/tree_export.h"
#include "support/drafts.h"

namespace erfscope {
namespace {

using testing::HasSubstr;

DocumentPtr bow() {
  using namespace gff3;
  const DocumentPtr bare = read_document("bow.uti", build("UTI", {{"Cost", i32(80)},
                                                                  {"Name", localized(7)},
                                                                  {"PropertiesList", list({})},
                                                                  {"Equip_ItemList", list({{{"Set", u8(1)}}}, 4)}}));
  return must(patched(
      bare, R"({"op": "add", "path": "PropertiesList/-", "value": {"fields": [{"name": "PropertyID", "value": 10}]}},
                               {"op": "add", "path": "PropertiesList/-", "value": {"fields": [{"name": "PropertyID", "value": 11}]}})"));
}

DocumentPtr a_save() {
  return read_document(
      "a.das", story::save_state({.copper = 5, .backpack = {"salve", "bow"}, .add_ins = {{"a", "A"}, {"b", "B"}}}));
}

std::string node_json(const Document& document, std::string_view path) {
  return must(tree_to_json(*document.tree, node_at(document, path), document.format));
}

TEST(FieldChange, ANewGff3ItemTakesItsTypesAndItsIdFromItsNeighbours) {
  const DocumentPtr changed =
      must(patched(bow(), R"({"op": "copy", "from": "PropertiesList/0", "path": "PropertiesList/-"},
                                                     {"op": "copy", "from": "Equip_ItemList/0", "path": "Equip_ItemList/-"},
                                                     {"op": "move", "from": "PropertiesList/1", "path": "PropertiesList/0"})"));
  std::string items;
  for (const char* item : {"PropertiesList/0", "PropertiesList/1", "PropertiesList/2"})
    append(items, node_at(*changed, item).type, "=", text_at(*changed, cat(item, "/PropertyID")), " ");
  EXPECT_EQ(items, "struct 1=11 struct 0=10 struct 2=10 ");
  EXPECT_EQ(node_at(*changed, "PropertiesList/2/PropertyID").type, "int32");
  EXPECT_EQ(node_at(*changed, "Equip_ItemList/1").type, "struct 4");
}

TEST(FieldChange, AddsAndRemovesGff3FieldsAndTexts) {
  const DocumentPtr changed =
      must(patched(bow(), R"({"op": "add", "path": "Weight", "value": {"type": "float32", "value": 1.5}},
                                                     {"op": "add", "path": "Name/Russian", "value": "Лук"},
                                                     {"op": "remove", "path": "/Cost"})"));
  EXPECT_EQ(text_at(*changed, "Weight"), "1.5");
  EXPECT_EQ(text_at(*changed, "Name/4"), "Лук");
  EXPECT_THAT(text_at(*changed, "Cost"), HasSubstr("has no field"));
}

TEST(FieldChange, ARefusalNamesThePlace) {
  const auto refusal = [](std::string_view operation) { return error_of(patched(bow(), operation)); };
  EXPECT_THAT(refusal(R"({"op": "add", "path": "New", "value": 1})"), HasSubstr("New: a new field needs a type"));
  EXPECT_THAT(refusal(R"({"op": "add", "path": "A", "value": {"type": "uint8", "value": 256}})"),
              HasSubstr("from 0 to 255"));
  EXPECT_THAT(refusal(R"({"op": "add", "path": "PropertiesList/3", "value": {}})"), HasSubstr("goes at 0 to 2"));
  EXPECT_THAT(refusal(R"({"op": "add", "path": "PropertiesList/-", "value": 5})"),
              HasSubstr("a struct has to stand here"));
  EXPECT_THAT(refusal(R"({"op": "add", "path": "SeventeenLettersX", "value": {"type": "int8"}})"),
              HasSubstr("at most 16"));
  EXPECT_THAT(refusal(R"({"op": "move", "from": "PropertiesList", "path": "PropertiesList/0/In"})"),
              HasSubstr("into itself"));
  EXPECT_THAT(refusal(R"({"op": "replace", "path": "Cost", "value": null})"), HasSubstr("cannot be null"));
  EXPECT_THAT(refusal(R"({"op": "remove", "path": "Cost"}, {"op": "test", "path": ""})"), HasSubstr("operation 2"));
}

TEST(FieldChange, AGff4ListGrowsAtTheEndOfTheFileAndIsNotSurveyedAgain) {
  const DocumentPtr save = a_save();
  Draft draft(save);
  ASSERT_TRUE(patch_draft(draft, R"({"op": "copy", "from": "16003/16210/0", "path": "16003/16210/1"})"));
  const Document& changed = *draft.document();
  EXPECT_EQ(text_at(changed, "16003/16210/1/3") + text_at(changed, "16003/16210/2/3"), "salvebow");
  EXPECT_LE(std::ranges::count_if(std::views::iota(size_t{0}, save->bytes.size()),
                                  [&](size_t at) { return save->bytes[at] != changed.bytes[at]; }),
            4);
  EXPECT_EQ(changed.survey->uses, save->survey->uses);
  EXPECT_EQ(fact_of(changed.facts, "fields"), fact_of(read_document("a.das", changed.bytes)->facts, "fields"));
  EXPECT_FALSE(draft.is_edited("16003/16212"));
  EXPECT_TRUE(draft.is_edited("16003/16210"));
  ASSERT_TRUE(patch_draft(draft, R"({"op": "remove", "path": "16003/16210/0"})"));
  EXPECT_FALSE(draft.is_changed());
  EXPECT_EQ(draft.document()->bytes, save->bytes);
}

TEST(FieldChange, AGff4FieldBelongsToEveryStructOfItsKind) {
  const DocumentPtr wider = must(
      patched(a_save(), R"({"op": "add", "path": "16006/1/77", "value": {"type": "vector3", "value": [1, 2, 3]}})"));
  EXPECT_EQ(text_at(*wider, "16006/0/77") + "|" + text_at(*wider, "16006/1/77"), "0 0 0|1 2 3");
  EXPECT_EQ(node_at(*wider, "16006/1/77").data.offset % 16, 0U);
  EXPECT_THAT(error_of(patched(wider, R"({"op": "remove", "path": "16006/0/77"})")),
              HasSubstr("has a value in this one"));
  EXPECT_TRUE(have_same_tree(*must(patched(wider, R"({"op": "remove", "path": "16006/1/77"})")), *a_save()));
}

TEST(FieldChange, AStructIsPastedIntoAFileWhoseListIsAbsentOrWhichLacksItsTemplate) {
  const std::string item = node_json(*a_save(), "16003/16210/1");
  const DocumentPtr bare = must(patched(a_save(), R"({"op": "replace", "path": "16003/16210", "value": null})"));
  EXPECT_EQ(node_at(*bare, "16003/16210").data.size, 0U);
  const DocumentPtr filled = must(patched(bare, cat(R"({"op": "add", "path": "16003/16210/-", "value": )", item, "}")));
  EXPECT_EQ(node_json(*filled, "16003/16210/0"), item);
  const DocumentPtr other = read_document("c.plo", story::plot({"AA"}));
  const DocumentPtr grown =
      must(patched(other, cat(R"({"op": "add", "path": "5", "value": )", node_json(*a_save(), "16003"), "}")));
  EXPECT_EQ(text_at(*grown, "5/16210/1/3"), "bow");
}

TEST(FieldChange, AStringThatIsAddedToATalkTableIsPutIntoItsSlot) {
  const DocumentPtr table =
      read_document("t.tlk", tables::listed_talk({{1, "a"}, {2, "b"}, {3, "c"}, {4, "d"}, {5, "e"}}));
  const auto adding = [](int id) {
    return cat(R"({"op": "add", "path": "19001/-", "value": {"fields": [{"id": 19002, "value": )", id,
               R"(}, {"id": 19003, "value": "f"}]}})");
  };
  const DocumentPtr changed = must(patched(table, adding(6)));
  EXPECT_EQ(changed->talk->text(6), "f");
  EXPECT_EQ(text_at(*changed, "19001/1/19002"), "6");
  EXPECT_THAT(error_of(patched(table, adding(5))), HasSubstr("has the id 5 already"));
}

TEST(FieldChange, XmlKeepsItsLayoutAndItsEncoding) {
  const auto wide = [](std::string_view text) { return encode_utf16(cat("\uFEFF", text)); };
  const DocumentPtr list =
      read_document("a.xml", wide("<L>\r\n  <!-- c -->\r\n  <I a='1' b='2'/>\r\n  <T><![CDATA[x]]></T>\r\n</L>"));
  const DocumentPtr changed = must(patched(list, R"({"op": "replace", "path": "L/I/@a", "value": "R&D"},
                                                    {"op": "remove", "path": "L/I/@b"},
                                                    {"op": "add", "path": "L/I/@c", "value": "é"},
                                                    {"op": "replace", "path": "L/T", "value": "<y>"},
                                                    {"op": "copy", "from": "L/I", "path": "L/-"})"));
  EXPECT_EQ(changed->bytes, wide("<L>\r\n  <!-- c -->\r\n  <I a=\"R&amp;D\" c=\"é\"/>\r\n  <T><![CDATA[<y>]]></T>\r\n  "
                                 "<I a=\"R&amp;D\" c=\"é\"/>\r\n</L>"));
  EXPECT_THAT(error_of(patched(list, R"({"op": "add", "path": "L/no name", "value": "1"})")),
              HasSubstr("malformed XML"));
}

TEST(FieldChange, EachChangeIsTakenBackAlone) {
  const std::vector<std::pair<DocumentPtr, std::string>> cases = {
      {bow(),
       R"({"op": "replace", "path": "Cost", "value": 1}, {"op": "remove", "path": "PropertiesList/0"}, {"op": "add", "path": "N", "value": {"type": "int8"}})"},
      {a_save(),
       R"({"op": "replace", "path": "16003/16212", "value": 1}, {"op": "remove", "path": "16006/0"}, {"op": "copy", "from": "16003/16210/0", "path": "16003/16210/-"})"},
      {read_document("a.gda", tables::gda({{"ID", tables::kInt}, {"Label"}}, {{"1", "a"}, {"2", "b"}})),
       R"({"op": "replace", "path": "10003/1/Label", "value": "c"}, {"op": "replace", "path": "10003/0/ID", "value": 0})"},
      {read_document("a.xml", to_bytes("<L>\n<A/>\n<B/>\n<C x='1'/>\n<D/>\n</L>\n")),
       R"({"op": "remove", "path": "L/A"}, {"op": "replace", "path": "L/C/@x", "value": 2}, {"op": "add", "path": "L/E", "value": "e"})"}};
  for (const auto& [original, operations] : cases) {
    for (size_t first = 0; first < 3; ++first) {
      Draft draft(original);
      ASSERT_TRUE(patch_draft(draft, operations));
      for (size_t left = 3; left > 0; --left) {
        ASSERT_EQ(must(changes_of(draft)).size(), left) << original->name;
        draft.rewrite(must(without_change(draft, first % left)));
      }
      EXPECT_FALSE(draft.is_changed());
    }
  }
}

}  // namespace
}  // namespace erfscope
