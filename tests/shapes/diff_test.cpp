#include "builders/gff3_builder.h"
#include "builders/table_builder.h"
#include "jobs/comparison.h"
#include "support/support.h"

namespace erfscope {
namespace {

using namespace gff3;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> diff(std::string_view name, const Bytes& a, const Bytes& b) {
  std::vector<std::string> lines;
  for (const Change& change :
       must(diff_documents(*read_document(std::string(name), a), *read_document(std::string(name), b)))) {
    lines.push_back(cat(std::string_view("~+-").substr(static_cast<size_t>(change.kind), 1), change.label, ": ",
                        change.before, ">", change.after));
  }
  return lines;
}

Bytes with_items(const std::vector<std::pair<int, int>>& items) {
  std::vector<Fields> structs;
  structs.reserve(items.size());
  for (const auto& [id, power] : items) structs.push_back({{"Id", i32(id)}, {"Power", i32(power)}});
  return build("UTI", {{"List", list(structs)}});
}

TEST(Diff, AnInsertedListItemIsOneInsertion) {
  EXPECT_THAT(diff("a", with_items({{1, 1}, {2, 2}, {3, 3}}), with_items({{1, 1}, {9, 9}, {2, 2}, {3, 3}})),
              ElementsAre("+List/1: >Id = 9, Power = 9"));
}

TEST(Diff, AnInsertionBesideAChangeStaysApartFromIt) {
  EXPECT_THAT(diff("a", with_items({{1, 1}, {2, 2}}), with_items({{9, 9}, {1, 5}, {2, 6}})),
              ElementsAre("+List/0: >Id = 9, Power = 9", "~List/1/Power: 1>5", "~List/2/Power: 2>6"));
}

TEST(Diff, ALongListWithChangesAtBothEndsIsAligned) {
  std::vector<std::pair<int, int>> items(3000);
  for (int i = 0; i < 3000; ++i) items[i] = {i, 0};
  const Bytes before = with_items(items);
  items.erase(items.begin() + 2990);
  items.insert(items.begin() + 5, {-1, 0});
  EXPECT_THAT(diff("a", before, with_items(items)),
              ElementsAre("+List/5: >Id = -1, Power = 0", "-List/2990: Id = 2990, Power = 0>"));
}

TEST(Diff, FieldsMeetByNameWhateverTheirOrder) {
  EXPECT_THAT(
      diff("a", build("UTI", {{"A", u8(1)}, {"B", u8(2)}, {"C", u8(3)}}), build("UTI", {{"B", u8(2)}, {"A", i32(1)}})),
      ElementsAre("~A: 1 (uint8)>1 (int32)", "-C: 3>"));
}

TEST(Diff, TablesMeetByRowId) {
  using namespace tables;
  EXPECT_THAT(diff("t.gda", gda({{"ID", kInt}, {"Label"}}, {{"1", "a"}, {"2", "b"}, {"3", "c"}}),
                   gda({{"ID", kInt}, {"Label"}}, {{"4", "d"}, {"2", "B"}, {"1", "a"}})),
              ElementsAre("~row 2, Label: b>B", "-row 3: c>", "+row 4: >d"));
}

TEST(Diff, TextsMeetByLineWhateverTheirLineEnds) {
  EXPECT_THAT(diff("a.txt", to_bytes("a\nb = 1\nc\n"), to_bytes("new\r\na\r\nb = 2\r\nc\r\n")),
              ElementsAre("+line 1: >new", "~line 3: b = 1>b = 2"));
  EXPECT_THAT(diff("a.txt", to_bytes("a\nb\n"), to_bytes("\uFEFFa\r\nb\r\n")), IsEmpty());
}

TEST(Diff, OtherFilesShowWhereTheirBytesPart) {
  EXPECT_THAT(diff("a.bin", from_hex("00 01 02"), from_hex("00 01 03")), ElementsAre("~bytes from 0x2: 02>03"));
}

}  // namespace
}  // namespace erfscope
