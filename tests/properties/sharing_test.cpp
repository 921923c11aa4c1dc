// Small files that describe a great deal, by using one long text or one struct over and over.
#include "base/writer.h"
#include "builders/gff4_builder.h"
#include "formats/readable.h"
#include "support/support.h"

namespace erfscope::gff4 {
namespace {

using testing::HasSubstr;

constexpr size_t kCopies = 2000;
const std::string kLong(50'000, 'x');

Item repeated(const Struct& fields) { return list(std::vector<Item>(kCopies, reference(fields))); }

void expect_refused(const Bytes& bytes) {
  ASSERT_LT(bytes.size(), 300'000);
  const DocumentPtr file = read_document("shared", bytes);
  EXPECT_THAT(messages_of(file->diagnostics), HasSubstr("repeats too much text"));
  EXPECT_FALSE(file->table || file->dialogue);
}

TEST(SharingProperty, OneLineAllOverAConversation) {
  expect_refused(build({"CONV"}, {"CONV", {{12002, repeated({"NTRY", {{12201, talk(1, kLong)}}})}}}));
  expect_refused(
      build({"CONV"}, {"CONV", {{12002, repeated({"NTRY", {{12400, list(std::vector<Item>(kCopies, u16(0)))}}})}}}));
}

TEST(SharingProperty, OneFlagAllOverOnePlotAllOverAFile) {
  const Struct plot = {"PLOT", {{13000, repeated({"FLAG", {{13001, i32(1)}}})}}};
  expect_refused(build({"PLTS"}, {"PLTS", {{13016, repeated(plot)}}}));
}

TEST(SharingProperty, OneNameForEveryColumn) {
  expect_refused(build({"G2DA"}, {"gtop", {{10002, repeated({"colm", {{10000, text(kLong)}}})}, {10003, list({})}}}));
}

TEST(SharingProperty, OneTextForEveryIdOfATalkTable) {
  const Item zeros = list(std::vector<Item>(10'000, u32(0)));
  expect_refused(build({"TLK "}, {"HTLK",
                                  {{19006, repeated({"HSTR", {{19004, u32(1)}, {19005, u32(0)}}})},
                                   {19007, list({i32(0), i32(-1)})},
                                   {19008, zeros}}}));

  Writer classic;
  classic.text("TLK V3.0").u32(0).u32(kCopies).u32(20 + (40 * kCopies));
  for (size_t id = 0; id < kCopies; ++id) classic.u32(1).fill(28).u32(kLong.size()).u32(0);
  expect_refused(classic.text(kLong).take());
}

TEST(SharingProperty, OneAddInAllOverASave) {
  const DocumentPtr file =
      read_document("a.das", build({"SAVE"}, {"SAVE", {{16006, repeated({"ADIN", {{16420, text(kLong)}}})}}}));
  EXPECT_LT(to_text(*file->summary).size(), 1'000'000);
}

}  // namespace
}  // namespace erfscope::gff4
