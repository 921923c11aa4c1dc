#include "formats/layout/record_tree.h"
#include "support/support.h"

namespace erfscope {
namespace {

const Layouts kLayouts(R"(
Pair low:u8 high:u8?wide
Name text:bstr
File wide:bool count:u8 pairs:Pair[count] names:Name[2] mode:u8/Mode
Mode & fast 1-2:level 4-5:side/Side
Side = left 2:far_right
)");

struct Read {
  explicit Read(std::string_view digits) {
    document.bytes = from_hex(digits);
    document.tree = tree = std::make_shared<RecordTree>(document.bytes, kLayouts);
    Reader in(document.bytes);
    Cells cells;
    error = error_of(tree->records().read(*kLayouts.find("File"), in, cells));
    tree->set_root("file", cells);
  }
  Document document;
  std::shared_ptr<RecordTree> tree;
  std::string error;
};

TEST(Layouts, ReadListsOfEqualAndOfUnequalItems) {
  const Read file("01 03 0102 0304 0506 0161 026263 25");
  EXPECT_EQ(text_at(file.document, "pairs/2/high"), "6");
  EXPECT_EQ(node_at(file.document, "pairs/2/high").data.offset, 7);
  EXPECT_EQ(text_at(file.document, "names/1/text"), "bc");
  EXPECT_EQ(file.tree->numbers(Field(*file.tree)["pairs"], "low"), (Floats{1, 3, 5}));
  EXPECT_EQ(file.tree->note(node_at(file.document, "mode")), "fast, level 2, side far right");
}

TEST(Layouts, LeaveOutWhatAConditionExcludes) {
  const Read file("00 02 07 08 00 00 00");
  EXPECT_EQ(file.error, "(no error)");
  EXPECT_EQ(text_at(file.document, "pairs/1/low"), "8");
  EXPECT_EQ(node_at(file.document, "pairs/1").size, 1);
}

TEST(Layouts, KeepWhatCameBeforeAFault) {
  const Read file("00 00 0161 0962");
  EXPECT_EQ(file.error, "names: item 1: text: 9 bytes at 0x5 run past the end of the file (6 bytes)");
  EXPECT_EQ(text_at(file.document, "names/0/text"), "a");
  EXPECT_EQ(node_at(file.document, "names/1/text").kind, NodeKind::kBroken);
  EXPECT_THAT(Read("00 FF 01").error, testing::HasSubstr("255 items cannot fit"));
}

}  // namespace
}  // namespace erfscope
