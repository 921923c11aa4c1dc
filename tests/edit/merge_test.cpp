#include "edit/merge/merge.h"

#include "builders/gff3_builder.h"
#include "builders/table_builder.h"
#include "shapes/table/table_export.h"
#include "shapes/tree/field.h"
#include "support/support.h"

namespace erfscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Pairs = std::vector<std::pair<int32_t, int32_t>>;

DocumentPtr mergeable_item(int32_t cost, const Pairs& properties, const gff3::Fields& more = {}) {
  std::vector<gff3::Fields> items;
  for (const auto& [id, power] : properties)
    items.push_back({{"PropertyID", gff3::i32(id)}, {"PropertyPower", gff3::i32(power)}});
  gff3::Fields fields = {{"Cost", gff3::i32(cost)}, {"PropertiesList", gff3::list(items)}};
  fields.insert(fields.end(), more.begin(), more.end());
  return read_document("a.uti", gff3::build("UTI", fields));
}

Pairs properties_in(const Merged& merged) {
  const DocumentPtr item = read_document("a.uti", merged.bytes.value());
  Pairs pairs;
  for (const Field& one : Field(*item->tree)["PropertiesList"])
    pairs.emplace_back(*one["PropertyID"].integer(), *one["PropertyPower"].integer());
  return pairs;
}

DocumentPtr mergeable_table(const tables::Cells& rows) {
  return read_document("a.gda", tables::gda({{"ID", tables::kInt}, {"Label"}, {"Cost", tables::kInt}}, rows));
}

std::string merged_csv(const Merged& merged) {
  return must(to_csv(*read_document("a", merged.bytes.value())->table)).substr(3);
}

TEST(Merge, ListItemsAreLinedUp) {
  const Merged merged = must(
      merge_documents({mergeable_item(1, {{1, 1}, {2, 1}, {3, 1}}),
                       {mergeable_item(5, {{9, 9}, {1, 1}, {3, 4}, {7, 1}}),
                        mergeable_item(1, {{1, 2}, {2, 1}, {3, 1}, {7, 1}, {8, 1}}, {{"Tag", gff3::text("new")}})}}));
  EXPECT_TRUE(merged.conflicts.empty());
  EXPECT_EQ(properties_in(merged), (Pairs{{9, 9}, {1, 2}, {3, 4}, {7, 1}, {8, 1}}));
  EXPECT_EQ(text_at(*read_document("a.uti", *merged.bytes), "Cost"), "5");
  EXPECT_EQ(text_at(*read_document("a.uti", *merged.bytes), "Tag"), "new");
}

TEST(Merge, AConflictIsNeverSettledUnasked) {
  MergeRequest request{mergeable_item(1, {{1, 1}}), {mergeable_item(2, {}), mergeable_item(3, {{1, 5}})}};
  const Merged open = must(merge_documents(request));
  ASSERT_EQ(open.conflicts.size(), 2U);
  EXPECT_FALSE(open.bytes);
  EXPECT_EQ(open.conflicts[0].base, "1");
  EXPECT_THAT(open.conflicts[0].values, ElementsAre("2", "3"));
  EXPECT_THAT(open.conflicts[1].values, ElementsAre("(not there)", "PropertyID = 1, PropertyPower = 5"));
  request.picks = {0};
  EXPECT_FALSE(must(merge_documents(request)).bytes);
  request.preferred = 1;
  const Merged settled = must(merge_documents(request));
  EXPECT_EQ(text_at(*read_document("a.uti", settled.bytes.value()), "Cost"), "2");
  EXPECT_EQ(properties_in(settled), (Pairs{{1, 5}}));
}

TEST(Merge, WithoutABaseNothingIsRemoved) {
  const Merged merged = must(
      merge_documents({nullptr, {mergeable_item(1, {{1, 1}, {4, 4}}), mergeable_item(1, {{1, 1}, {2, 2}, {3, 3}})}}));
  EXPECT_THAT(properties_in(merged), testing::UnorderedElementsAreArray(Pairs{{1, 1}, {2, 2}, {3, 3}, {4, 4}}));
  EXPECT_EQ(must(merge_documents({nullptr, {mergeable_item(1, {}), mergeable_item(2, {})}})).conflicts.size(), 1U);
}

TEST(Merge, TablesGoByRowAndCell) {
  const DocumentPtr base = mergeable_table({{"1", "a", "1"}, {"2", "b", "2"}, {"3", "c", "3"}});
  const DocumentPtr first = mergeable_table({{"1", "A", "1"}, {"3", "c", "3"}, {"9", "z", "9"}});
  EXPECT_EQ(
      merged_csv(must(merge_documents(
          {base, {first, mergeable_table({{"1", "a", "7"}, {"2", "b", "2"}, {"3", "c", "3"}, {"4", "d", "4"}})}}))),
      "ID,Label,Cost\r\n1,A,7\r\n3,c,3\r\n4,d,4\r\n9,z,9\r\n");
  std::vector<std::string> labels;
  for (const MergeConflict& one :
       must(merge_documents({base, {first, mergeable_table({{"1", "x", "1"}, {"2", "b", "5"}, {"9", "y", "9"}})}}))
           .conflicts)
    labels.push_back(one.label);
  EXPECT_THAT(labels, ElementsAre("row 1, Label", "row 2", "row 9, Label"));
}

TEST(Merge, TalkTablesGoById) {
  const auto talk = [](const tables::Strings& strings) { return read_document("a.tlk", tables::listed_talk(strings)); };
  EXPECT_EQ(
      merged_csv(must(merge_documents({talk({{5, "Bow"}}), {talk({{5, "Arc"}}), talk({{2, "Ring"}, {5, "Bow"}})}}))),
      "ID,Text\r\n2,Ring\r\n5,Arc\r\n");
}

TEST(Merge, CreatorListsKeepTheirOrderAndHaveNoEntryTwice) {
  const auto list = [](std::string_view hairs) {
    return read_document("chargenmorphcfg.xml",
                         to_bytes(cat("<morph_config><hairs><elf_male>", hairs, "</elf_male></hairs></morph_config>")));
  };
  const Merged merged = must(merge_documents(
      {nullptr,
       {list("<resource name=''/><resource name='a' cut='1'/>"),
        list("<resource name='b' own='x'/><resource cut='1' name='A'/><resource name='a' cut='2'/>")}}));
  std::string text(as_text(merged.bytes.value()));
  std::erase_if(text, is_space);
  EXPECT_THAT(
      text,
      HasSubstr(
          R"(<elf_male><resourcename=""/><resourcename="a"cut="1"/><resourcename="b"own="x"/><resourcename="a"cut="2"/></elf_male>)"));
}

TEST(Merge, OtherKindsAreRefusedByName) {
  EXPECT_THAT(error_of(merge_documents({nullptr, {mergeable_item(1, {}), mergeable_table({})}})),
              HasSubstr("not of one kind"));
  const DocumentPtr text = read_document("a.txt", to_bytes("words"));
  EXPECT_THAT(error_of(merge_documents({nullptr, {text, text}})), HasSubstr("cannot be merged"));
}

}  // namespace
}  // namespace erfscope
