#include "archive/bulk_reader.h"

#include "archive/zip.h"

namespace erfscope {
namespace {

constexpr uint64_t kWidestGap = 256U << 10;  // reading through it is cheaper than another call
constexpr uint64_t kUsualZipHeader = 512;

}  // namespace

Result<ByteView> BulkReader::view(const Archive& archive, uint64_t offset, uint64_t size,
                                  std::span<const uint32_t> upcoming) {
  const ByteSource& source = *archive.source();
  if (!fits(offset, size, source.size())) return past_the_end(offset, size, source.size());
  if (archive_ != &archive || offset < start_ || offset + size > start_ + size_) {
    const uint64_t header = archive.catalog().format == ArchiveFormat::kZip ? kUsualZipHeader : 0;
    uint64_t end = offset + size;
    for (const uint32_t index : upcoming) {
      const Entry& next = archive.entry(index);
      if (next.offset > end + kWidestGap || !fits(next.offset, next.stored_size, offset + read_ahead_)) break;
      end = std::max(end, std::min(next.offset + next.stored_size + header, source.size()));
    }
    archive_ = nullptr;
    if (window_.size() < end - offset) window_ = Bytes(end - offset);
    TRY(source.read_into(offset, ByteSpan(window_).first(end - offset)));
    archive_ = &archive;
    start_ = offset;
    size_ = end - offset;
  }
  return ByteView(window_).subspan(offset - start_, size);
}

Result<ByteView> BulkReader::read(const Archive& archive, std::span<const uint32_t> upcoming) {
  const uint32_t index = upcoming.front();
  const Entry& entry = archive.entry(index);
  TRY(archive.check_readable(index));
  if (entry.stored_size == 0) return archive.decode(index, {}, scratch_);
  uint64_t offset = entry.offset;
  if (archive.catalog().format == ArchiveFormat::kZip) {
    offset = TRY(zip_data_offset(TRY(view(archive, offset, zip::kLocalHeaderSize, upcoming)), offset));
  }
  return archive.decode(index, TRY(view(archive, offset, entry.stored_size, upcoming)), scratch_);
}

}  // namespace erfscope
