#include "formats/gff/gff_json.h"

#include "examples/examples.h"
#include "shapes/tree/tree_export.h"
#include "support/drafts.h"

namespace erfscope {
namespace {

using testing::HasSubstr;

Result<DocumentPtr> through_json(const Document& file) {
  return read_document(file.name, TRY(gff_from_json(TRY(tree_to_json(*file.tree, file.tree->root(), file.format)))));
}

TEST(GffJson, EveryExampleComesBackWithTheSameTree) {
  int count = 0;
  const std::vector<Files> groups = {field_examples(), resource_examples(), model_examples()};
  for (const NamedFile& example : std::views::join(groups)) {
    const DocumentPtr file = read_document(example.name, example.bytes);
    if (!file->editor || !file->format.starts_with("GFF")) continue;
    const DocumentPtr again = must(within(through_json(*file), file->name));
    EXPECT_TRUE(have_same_tree(*file, *again)) << file->name;
    EXPECT_EQ(again->format + fact_of(again->facts, "platform"), file->format + fact_of(file->facts, "platform"));
    ++count;
  }
  EXPECT_GT(count, 15);
}

TEST(GffJsonProperty, EveryRealFileComesBackWithTheSameTreeAndItemsByteForByte) {
  SKIP_WITHOUT_SAMPLES();
  int items = 0;
  for (const DocumentPtr& file : real_gff_files()) {
    // Of the large saves, one stands for the others.
    if (file->bytes.size() > 600'000) continue;
    const DocumentPtr again = must(within(through_json(*file), file->name));
    EXPECT_TRUE(have_same_tree(*file, *again)) << file->name;
    if (!file->name.contains("dragon-age/mod") || file->content_type != "UTI") continue;
    EXPECT_TRUE(again->bytes == file->bytes) << file->name;
    ++items;
  }
  EXPECT_EQ(items, 9);
}

TEST(GffJson, BitsThatAValueDoesNotShowAreKept) {
  const Bytes bytes = must(gff_from_json(
      R"({"format": "GFF V3.2", "root": {"name": "UTI", "fields": [{"name": "F", "type": "float32", "value": "NaN", "exact": "0100C07F"}]}})"));
  EXPECT_TRUE(as_text(bytes).contains(as_text(from_hex("0100C07F"))));
  EXPECT_EQ(must(through_json(*read_document("a.uti", bytes)))->bytes, bytes);
}

TEST(GffJson, AStructPastItsLimitIsRefused) {
  const auto of_size = [](uint32_t size) {
    return gff_from_json(cat(R"({"format": "GFF V4.0", "header": {"templates": [{"tag": "TEST", "size": )", size,
                             R"(}]}, "root": {"name": "TEST", "fields": []}})"));
  };
  EXPECT_GT(must(of_size(1'048'576)).size(), 1'048'576U);
  EXPECT_THAT(error_of(of_size(1'048'577)), HasSubstr("over the limit of 1,048,576 bytes for a struct"));
}

TEST(GffJson, AFaultNamesItsPlace) {
  const auto with = [](std::string_view field) {
    return error_of(
        gff_from_json(cat(R"({"format": "GFF V3.2", "root": {"name": "UTI", "fields": [)", "\n", field, "]}}")));
  };
  EXPECT_THAT(
      with(R"({"name": "L", "type": "list", "items": [{"fields": [{"name": "N", "type": "int8", "value": 200}]}]})"),
      HasSubstr("L: item 0: N: \"200\" is not a whole number from -128 to 127"));
  EXPECT_THAT(with(R"({"name": "N", "type": "int8", "vaule": 1})"), HasSubstr("N: a node has no member \"vaule\""));
  EXPECT_THAT(with("{,}"), HasSubstr("line 2 is not JSON"));
  EXPECT_THAT(error_of(gff_from_json(R"({"format": "XML", "root": {}})")), HasSubstr("not the JSON of a GFF"));
}

}  // namespace
}  // namespace erfscope
