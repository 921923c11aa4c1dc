#include "base/reader.h"
#include "base/writer.h"
#include "builders/solid_builder.h"
#include "codec/hashes.h"
#include "jobs/batches.h"
#include "support/open_files.h"

namespace erfscope {
namespace {

using archive::Rar;
using testing::HasSubstr;

Files solid_files() {
  return {{"mod/a.txt", to_bytes("first")}, {"mod/b.bin", Bytes(300'000, 7)}, {"c.txt", to_bytes("last")}};
}
std::string refusal_of(Bytes bytes) { return error_of(Archive::open(memory_source(std::move(bytes)))); }

TEST(SolidArchive, EntriesAreReadInAnyOrder) {
  const Files files = solid_files();
  for (const Bytes& bytes : {archive::seven_zip(files), archive::rar4(files), archive::rar5(files)}) {
    const std::shared_ptr<Archive> opened = must(Archive::open(memory_source(bytes)));
    for (const uint32_t index : {2, 1, 0, 1, 2}) {
      EXPECT_EQ(opened->name(index), files[index].name);
      EXPECT_EQ(must(opened->read(index)), files[index].bytes);
    }
  }
}

TEST(SolidArchive, NamesKeepTheirLetters) {
  for (const Bytes& bytes : {archive::seven_zip({{"Épée/меч.txt", {1}}}), archive::rar5({{"Épée/меч.txt", {1}}})})
    EXPECT_EQ(must(Archive::open(memory_source(bytes)))->name(0), "Épée/меч.txt");
}

TEST(SolidArchive, WhatCannotBeReadIsRefusedWithTheReason) {
  for (const auto build : {archive::rar4, archive::rar5}) {
    EXPECT_THAT(refusal_of(build(solid_files(), Rar::kSplit)), HasSubstr("split archive"));
    EXPECT_THAT(refusal_of(build(solid_files(), Rar::kEncrypted)), HasSubstr("it is encrypted"));
  }
  Bytes first_part = archive::seven_zip(solid_files());
  first_part.resize(1000);
  EXPECT_THAT(refusal_of(first_part), HasSubstr("first part of a split archive"));
  EXPECT_THAT(refusal_of(archive::seven_zip(solid_files(), from_hex("06F10701"))), HasSubstr("it is encrypted"));
  const std::shared_ptr<Archive> bzip2 =
      must(Archive::open(memory_source(archive::seven_zip(solid_files(), from_hex("040202")))));
  for (const uint32_t index : {2, 0, 1}) EXPECT_THAT(error_of(bzip2->read(index)), HasSubstr("method other than LZMA"));
}

// In its list of files, the bytes after `mark` are replaced, and the checksums are put right.
Bytes seven_zip_with(std::string_view mark, std::string_view replacement) {
  Bytes bytes = archive::seven_zip(solid_files());
  const Bytes marked = from_hex(mark);
  const size_t list = 32 + load<uint64_t>(bytes, 12);
  const auto found = std::ranges::search(ByteSpan(bytes).subspan(list), marked);
  std::ranges::copy(from_hex(replacement), found.end());
  std::ranges::copy(Writer().u32(crc32(ByteView(bytes).subspan(list))).view(), bytes.begin() + 28);
  std::ranges::copy(Writer().u32(crc32(ByteView(bytes).subspan(12, 20))).view(), bytes.begin() + 8);
  return bytes;
}

TEST(SolidArchive, AHeaderCannotAskForMemoryPastTheLimits) {
  constexpr std::string_view kFileCount = "000005FF", kStreamCount = "080DFF", kDictionary = "01212101";
  for (const std::string_view count : {kFileCount, kStreamCount})
    EXPECT_THAT(refusal_of(seven_zip_with(count, "81841E")), HasSubstr("2,000,001 entries, over the limit"));
  const auto with_dictionary = [&](std::string_view size) {
    return must(Archive::open(memory_source(seven_zip_with(kDictionary, size))));
  };
  for (const uint32_t index : {2, 0, 1})
    EXPECT_THAT(error_of(with_dictionary("23")->read(index)), HasSubstr("805,306,368 bytes are over the limit of 512"));
  EXPECT_EQ(must(with_dictionary("22")->read(0)), to_bytes("first"));
}

TEST(SolidArchive, ADamagedEntryLeavesTheOthersReadable) {
  const Files files = solid_files();
  Bytes bytes = archive::seven_zip(files);
  bytes[as_text(bytes).find("first")] = 'F';
  const std::shared_ptr<Archive> opened = must(Archive::open(memory_source(bytes)));
  EXPECT_THAT(error_of(opened->read(0)), HasSubstr("damaged"));
  EXPECT_EQ(must(opened->read(2)), files[2].bytes);
}

class CountingSource final : public ByteSource {
 public:
  explicit CountingSource(Bytes bytes) : inner_(memory_source(std::move(bytes))) {}
  uint64_t size() const override { return inner_->size(); }
  mutable uint64_t bytes_read = 0;

 private:
  Status read_checked(uint64_t offset, ByteSpan out) const override {
    bytes_read += out.size();
    return inner_->read_into(offset, out);
  }
  SourcePtr inner_;
};

using SolidWorkspace = WorkspaceTest;

TEST_F(SolidWorkspace, BulkWorkGoesThroughOnce) {
  Files files;
  for (int index = 40; index > 0; --index) files.push_back({cat("f", index, ".txt"), Bytes(300'000, 'a')});
  const auto source = std::make_shared<CountingSource>(archive::seven_zip(files));
  workspace.add_file(0, "mod.7z", source, Treatment::kByExtension);
  workspace.index_some();
  Batches batches(workspace, game.names.all());
  source->bytes_read = 0;
  for (uint32_t item = 0; item < files.size(); ++item) EXPECT_EQ(must(batches.read(item)).size(), 300'000U);
  EXPECT_EQ(batches.count(), 1U);
  EXPECT_LT(source->bytes_read, source->size() * 11 / 10);
}

TEST_F(SolidWorkspace, ArchivesNestAndAnEditedOneIsNotWrittenAsAnother) {
  add("mod.rar",
      archive::rar5({{"inner.7z", archive::seven_zip(
                                      {{"x.erf", archive::erf_v20({{"a.uti", item({{"Cost", gff3::i32(1)}})}})}})}}));
  const ResourceId found = game.names.find("a.uti").at(0);
  must(game.changes.apply({{.target = found, .field = "Cost", .text = "2"}}).transform([] { return true; }));
  EXPECT_EQ(text_at(*must(game.documents.open(found)), "Cost"), "2");
  EXPECT_THAT(error_of(workspace.stream(at("0"))), HasSubstr("is read and not written"));
}

TEST(SolidArchive, TheRealRarIsRead) {
  SKIP_WITHOUT_SAMPLES();
  const std::shared_ptr<Archive> rar =
      must(Archive::open(memory_source(read_sample("dragon-age/downloads/oth999d_background_layout.rar"))));
  EXPECT_EQ(rar->size(), 4U);
  EXPECT_EQ(must(rar->read(0)), read_sample("dragon-age/level/oth999d.arl"));
}

}  // namespace
}  // namespace erfscope
