#include "builders/gff3_builder.h"
#include "shapes/snippet.h"
#include "shapes/tree/tree_export.h"
#include "shapes/tree/tree_path.h"
#include "shapes/tree/tree_view.h"
#include "support/support.h"

namespace erfscope::gff3 {
namespace {

using testing::HasSubstr;

DocumentPtr read(const Fields& fields) { return read_document("a.uti", build("UTI", fields)); }

DocumentPtr nested_file() {
  return read(
      {{"A", list({{{"x", u8(1)}}, {{"y", text("Needle")}, {"z", u32(180)}}})}, {"B", nested({{"c/d", u32(80)}})}});
}

std::string rows_of(const TreeView& view) {
  std::vector<std::string> paths;
  for (uint32_t row = 0; row < view.row_count(); ++row) paths.push_back(path_of(view.row(row).trail));
  return join(paths, " ");
}

TEST(TreeView, OpensClosesAndReveals) {
  const DocumentPtr file = nested_file();
  TreeView view(*file->tree);
  EXPECT_EQ(rows_of(view), "A B");
  view.set_open(1, true);
  EXPECT_EQ(view.reveal({0, 1, 1}), 4U);
  EXPECT_EQ(rows_of(view), "A A/0 A/1 A/1/y A/1/z B B/c%2Fd");
  EXPECT_EQ(view.reveal({1, 0}), 6U);
  view.set_open(0, false);
  EXPECT_EQ(rows_of(view), "A B B/c%2Fd");
  ASSERT_TRUE(view.open_all({}));
  EXPECT_EQ(rows_of(view), "A A/0 A/0/x A/1 A/1/y A/1/z B B/c%2Fd");
}

TEST(TreeView, FindsNamesAndValuesInClosedBranches) {
  const DocumentPtr file = nested_file();
  const auto find = [&](std::string_view query) {
    return must(find_in_tree(*file->tree, Matcher(query), 10, [](Trail, const Value&) { return std::string(); }));
  };
  EXPECT_EQ(find("NEED"), (std::vector<Route>{{0, 1, 0}}));
  EXPECT_EQ(find("80"), (std::vector<Route>{{1, 0}}));
  EXPECT_EQ(find("Z"), (std::vector<Route>{{0, 1, 1}}));
}

TEST(TreeView, AByteLeadsToItsField) {
  const DocumentPtr file = nested_file();
  const Node text_field = node_at(*file, "A/1/y");
  EXPECT_EQ(locate_byte(*file->tree, text_field.data.offset + 5), (Route{0, 1, 0}));
  EXPECT_EQ(locate_byte(*file->tree, text_field.record.offset), (Route{0, 1, 0}));
  EXPECT_EQ(locate_byte(*file->tree, 0), std::nullopt);
}

TEST(TreePath, SaysWhichStepIsWrong) {
  EXPECT_EQ(text_at(*nested_file(), "B/c%2Fd"), "80");
  EXPECT_EQ(text_at(*nested_file(), "A/2"), "A has no item \"2\": it has 2 items, counted from 0");
  EXPECT_EQ(text_at(*nested_file(), "Nope"), "the root has no field \"Nope\"");
}

TEST(TreeExport, KeepsTypesOrderAndExactValues) {
  const DocumentPtr file =
      read({{"Big", {6, 0, Bytes(8, 0xFF)}}, {"L", list({{{"T", text("<a&\"b>")}}})}, {"Bell", text("\a")}});
  std::string json = must(tree_to_json(*file->tree, file->tree->root(), file->format));
  std::erase_if(json, is_space);
  EXPECT_EQ(
      json,
      R"({"format":"GFFV3.2","root":{"name":"UTI","type":"struct","fields":[{"name":"Big","type":"uint64","value":"18446744073709551615"},)"
      R"({"name":"L","type":"list","items":[{"type":"struct0","fields":[{"name":"T","type":"string","value":"<a&\"b>"}]}]},)"
      R"({"name":"Bell","type":"string","value":"\u0007"}]}})");
  const std::string xml = must(tree_to_xml(*file->tree, file->tree->root(), file->format));
  EXPECT_THAT(xml, HasSubstr("<field name=\"T\" type=\"string\">&lt;a&amp;\"b&gt;</field>"));
  EXPECT_THAT(xml, HasSubstr("<field name=\"Bell\" type=\"string\" value-hex=\"07\"/>"));
}

TEST(Snippet, TextFromAFileStaysText) {
  const Rows rows = {{"Name"}, {"[/code][url=x]a|b`<i>\n# h"}};
  EXPECT_EQ(table_snippet(rows, Markup::kMarkdown), "| Name |\n| --- |\n| `` [/code][url=x]a\\|b`<i>\\n# h `` |\n");
  EXPECT_EQ(table_snippet(rows, Markup::kBbCode), "[code]\nName\n[\u200B/code][\u200Burl=x]a|b`<i>\\n# h\n[/code]\n");
  const DocumentPtr file = read({{"Tag", text("```\x1B[31m")}});
  EXPECT_EQ(must(tree_snippet(*file->tree, file->tree->root(), "a.uti", Markup::kMarkdown)),
            "````text\na.uti (struct)\n  Tag (string) = ```\uFFFD[31m\n````\n");
}

}  // namespace
}  // namespace erfscope::gff3
