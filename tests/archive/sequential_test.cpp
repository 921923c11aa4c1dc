// The interface serves a format that can only be read from its start, such as a solid 7z.
#include "archive/bulk_reader.h"
#include "support/support.h"

namespace erfscope {
namespace {

// Each byte is stored as its difference from the one before.
class Solid final : public Archive {
 public:
  Solid(Bytes differences, Catalog catalog) : Archive(memory_source(std::move(differences)), std::move(catalog)) {}

  Result<Bytes> read(uint32_t index) const override { return to_bytes(TRY(reader()->read(std::array{index}))); }
  Result<SourcePtr> stream(uint32_t index) const override { return memory_source(TRY(read(index))); }
  std::unique_ptr<EntryReader> reader() const override { return std::make_unique<Decoder>(*this); }

  mutable size_t decoded = 0;

 private:
  struct Decoder final : EntryReader {
    explicit Decoder(const Solid& solid) : archive(solid) {}
    Result<ByteView> read(std::span<const uint32_t> upcoming) override {
      const Entry& entry = archive.entry(upcoming[0]);
      for (const uint8_t step : TRY(archive.source()->read(bytes.size(), entry.offset + entry.size - bytes.size()))) {
        bytes.push_back(bytes.empty() ? step : bytes.back() + step);
        ++archive.decoded;
      }
      return ByteView(bytes).last(entry.size);
    }
    const Solid& archive;
    Bytes bytes;
  };

  Status check_layout(const Entry& /*entry*/) const override { return {}; }
};

TEST(SequentialArchive, IsGoneThroughOnceForBulkWork) {
  Catalog catalog;
  for (uint64_t entry = 0; entry < 3; ++entry) catalog.add({.offset = 2 * entry, .size = 2}, cat(entry));
  const auto solid = std::make_shared<Solid>(Bytes{'a', 1, 1, 1, 1, 1}, catalog);
  const std::array<uint32_t, 3> all = {0, 1, 2};
  BulkReader bulk;
  std::string text;
  for (const uint32_t entry : all) append(text, as_text(must(bulk.read(*solid, std::span(all).subspan(entry)))), " ");
  EXPECT_EQ(text, "ab cd ef ");
  EXPECT_EQ(solid->decoded, 6U);
}

}  // namespace
}  // namespace erfscope
