#include "archive/pack.h"

#include "filetypes/file_types.h"
#include "support/archive_kinds.h"
#include "support/packing.h"

namespace erfscope::archive {
namespace {

using testing::HasSubstr;
using testing::UnorderedElementsAreArray;

Files three_files() { return {text_file("a.txt", "one"), text_file("b.uti", "two, two"), text_file("c.txt", "3")}; }

std::vector<Bytes> every_kind() {
  std::vector<Bytes> all = {erf_v22(three_files(), {0, 1, std::string(kKindPassword)})};
  for (const ArchiveKind& kind : archive_kinds()) all.push_back(kind.build(three_files()));
  return all;
}

class CountedSource final : public ByteSource {
 public:
  explicit CountedSource(Bytes bytes) : source_(memory_source(std::move(bytes))) {}
  uint64_t size() const override { return source_->size(); }
  uint64_t bytes_read() const { return bytes_read_; }

 private:
  Status read_checked(uint64_t offset, ByteSpan out) const override {
    bytes_read_ += out.size();
    return source_->read_into(offset, out);
  }

  SourcePtr source_;
  mutable uint64_t bytes_read_ = 0;
};

TEST(Pack, AnUnchangedArchiveOfAnyKindKeepsEveryByte) {
  for (const Bytes& bytes : every_kind()) EXPECT_EQ(written(copy_of(open_archive(bytes))), bytes);
}

TEST(Pack, AChangedArchiveIsOfTheKindThatWasOpened) {
  for (const Bytes& bytes : every_kind()) {
    const auto base = open_archive(bytes, kKindPassword);
    SCOPED_TRACE(name_of(base->catalog().format));
    PackRequest request = copy_of(base);
    Files expected = three_files();
    const auto check = [&] {
      const auto copy = open_archive(written(request), kKindPassword);
      EXPECT_EQ(copy->catalog().format, base->catalog().format);
      EXPECT_EQ(copy->catalog().flags, base->catalog().flags);
      EXPECT_EQ(fact_of(copy->catalog().facts, "type"), fact_of(base->catalog().facts, "type"));
      EXPECT_EQ(fact_of(copy->catalog().facts, "description"), fact_of(base->catalog().facts, "description"));
      EXPECT_THAT(files_in(*copy), UnorderedElementsAreArray(expected));
    };
    expected[0].bytes = to_bytes("a good deal longer");
    request.items[0] = item_of({"", expected[0].bytes});
    request.items[0].original = 0;
    check();
    request.items[1].name = expected[1].name = "renamed.uti";
    check();
    expected[2] = text_file("b.uti", "new under an old name");
    request.items[2] = item_of(expected[2]);
    check();
    expected.clear();
    request.items.clear();
    check();
  }
}

TEST(Pack, ConvertsEveryKindToThoseThatDragonAgeReads) {
  using enum ArchiveFormat;
  for (const Bytes& bytes : every_kind()) {
    for (const ArchiveFormat format : {kErf20, kErf22, kErf30}) {
      PackRequest request = copy_of(open_archive(bytes, kKindPassword));
      request.options = {.format = format, .password = ""};
      const auto copy = open_archive(written(request));
      EXPECT_EQ(copy->catalog().format, format);
      EXPECT_THAT(files_in(*copy), UnorderedElementsAreArray(three_files()));
    }
  }
}

TEST(Pack, NeverDropsEncryptionUnasked) {
  using enum ArchiveFormat;
  PackRequest request = copy_of(open_archive(erf_v22(three_files(), {0, 2, "4711"}), "4711"));
  request.options.format = kErf20;
  EXPECT_THAT(error_of(pack_output(request)), HasSubstr("lose its password"));
  for (const ArchiveFormat format : {kErf10, kErf11, kRim, kErf21, kZip}) {
    request.options.format = format;
    EXPECT_THAT(error_of(pack_output(request)), HasSubstr("only as a copy of one"));
  }
}

TEST(Pack, RefusesNamesThatTheOlderKindsCannotHold) {
  for (const Bytes& bytes : {erf_v1("MOD V1.0", {}), rim({})}) {
    for (const std::string name : {"seventeen_letters.uti", "a.nosuchtype", "bare", "меч.uti", ".uti"}) {
      EXPECT_THAT(error_of(pack_output({open_archive(bytes), {item_of(text_file(name, ""))}})), HasSubstr(" " + name));
    }
  }
}

TEST(Pack, FoldersAreWrittenAsTheFormatHasThem) {
  const auto name_in = [](ArchiveFormat format) {
    return std::string(open_archive(written(new_archive({text_file("art/a.txt", "")}, {format})))->name(0));
  };
  EXPECT_EQ(name_in(ArchiveFormat::kErf20), "a.txt");
  EXPECT_EQ(name_in(ArchiveFormat::kErf30), "art\\a.txt");
  EXPECT_EQ(open_archive(written({open_archive(zip({})), {item_of(text_file("art\\a.txt", ""))}}))->name(0),
            "art/a.txt");
  EXPECT_THAT(error_of(pack_output(new_archive({text_file("x/a.txt", ""), text_file("y/a.txt", "")}, {}))),
              HasSubstr("a.txt and a.txt"));
}

TEST(Pack, ASourceDoesNotReadTheEntriesThatItCopies) {
  const Files files = {{"large.txt", Bytes(1U << 20)}, text_file("small.txt", "")};
  for (const Bytes& bytes : {erf_v20(files), erf_v1("ERF V1.0", files), zip(files, Zip::kStored)}) {
    const auto source = std::make_shared<CountedSource>(bytes);
    PackRequest request = copy_of(must(Archive::open(source)));
    request.items[1] = item_of(text_file("other.txt", "new"));
    EXPECT_GT(must(pack_source(request))->size(), 1U << 20);
    EXPECT_LT(source->bytes_read(), 1U << 18);
  }
}

TEST(Pack, EveryRealArchiveKeepsItsKindAndItsOtherEntriesWhenOneIsRemoved) {
  SKIP_WITHOUT_SAMPLES();
  for (const std::string& path : samples_in(".")) {
    if (!file_type_of(path).is_archive()) continue;
    PackRequest request = copy_of(open_archive(read_sample(path), "23425"));
    if (request.items.empty() || request.base->catalog().format == ArchiveFormat::kRar) continue;
    request.items.pop_back();
    Files files = files_in(*request.base);
    files.pop_back();
    const auto copy = open_archive(written(request), "23425");
    EXPECT_EQ(copy->catalog().format, request.base->catalog().format) << path;
    EXPECT_EQ(fact_of(copy->catalog().facts, "description"), fact_of(request.base->catalog().facts, "description"));
    EXPECT_TRUE(std::ranges::is_permutation(files_in(*copy), files)) << path;
  }
}

}  // namespace
}  // namespace erfscope::archive
