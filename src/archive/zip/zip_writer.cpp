#include "archive/zip/zip_writer.h"

#include <deque>

#include "archive/zip/zip.h"
#include "base/writer.h"

namespace erfscope {
namespace {

constexpr uint32_t kFlushAt = 1U << 20;
constexpr uint32_t kDirectoryPiece = 60U << 10;
constexpr uint16_t kVersion = 20;
constexpr uint16_t kVersion64 = 45;
constexpr uint16_t kFirstDay = 0x21;  // 1980-01-01: ERF entries have no dates

uint32_t narrowed(uint64_t number) { return static_cast<uint32_t>(std::min<uint64_t>(number, zip::kSeeZip64)); }

struct Member {
  std::string name;
  uint64_t offset = 0;
  uint64_t size = 0;
  uint32_t crc = 0;
  bool is_streamed = false;  // its size is unknown when the header is first written, so it has room for any
};

// What the local and the central header have in common, up to the extra field's length.
void write_description(Writer& out, const Member& member, bool wide_sizes, size_t extra_size) {
  const uint32_t size = wide_sizes ? zip::kSeeZip64 : narrowed(member.size);
  out.u16(extra_size > 0 ? kVersion64 : kVersion).u16(zip::kUtf8Names).u16(0).u16(0).u16(kFirstDay);
  out.u32(member.crc)
      .u32(size)
      .u32(size)
      .u16(static_cast<uint16_t>(member.name.size()))
      .u16(static_cast<uint16_t>(extra_size));
}

Bytes zip64_extra(const Member& member, bool wide_sizes, bool wide_offset) {
  if (!wide_sizes && !wide_offset) return {};
  Writer out;
  out.u16(zip::kZip64Extra).u16((wide_sizes ? 16 : 0) + (wide_offset ? 8 : 0));
  if (wide_sizes) out.u64(member.size).u64(member.size);
  if (wide_offset) out.u64(member.offset);
  return out.take();
}

void write_local_header(Writer& out, const Member& member) {
  const Bytes extra = zip64_extra(member, member.is_streamed, false);
  write_description(out.text(zip::kLocalHeader), member, member.is_streamed, extra.size());
  out.text(member.name).bytes(extra);
}

void write_central_header(Writer& out, const Member& member) {
  const bool wide_sizes = member.size >= zip::kSeeZip64;
  const Bytes extra = zip64_extra(member, wide_sizes, member.offset >= zip::kSeeZip64);
  write_description(out.text(zip::kCentralHeader).u16(kVersion64), member, wide_sizes, extra.size());
  out.fill(10).u32(narrowed(member.offset)).text(member.name).bytes(extra);
}

class ZipOutput final : public Output {
 public:
  explicit ZipOutput(std::unique_ptr<Output> files) : files_(std::move(files)) {}
  const Progress& progress() const override { return files_->progress(); }

  Result<std::optional<Chunk>> next() override {
    if (!corrected_header_.empty()) {
      sent_ = std::exchange(corrected_header_, {});
      return Chunk{.position = member_.offset, .bytes = sent_};
    }
    if (finished_) return std::nullopt;
    sent_.clear();
    Writer out(Endian::kLittle, std::move(sent_));
    while (out.size() < kFlushAt && corrected_header_.empty() && !finished_) {
      const std::optional<Chunk> chunk = directory_offset_ ? std::nullopt : TRY(files_->next());
      chunk ? add(out, *chunk) : add_of_directory(out);
    }
    sent_ = out.take();
    written_ += sent_.size();
    return Chunk{.position = written_ - sent_.size(), .bytes = sent_, .ends_file = finished_};
  }

 private:
  // A file that fails midway stays out of the directory, which is all that counts.
  void add(Writer& out, const Chunk& chunk) {
    if (chunk.discards_file) return;
    if (chunk.position == 0)
      member_ = {.name = chunk.file, .offset = written_ + out.size(), .is_streamed = !chunk.ends_file};
    member_.size += chunk.bytes.size();
    member_.crc = crc32(chunk.bytes, member_.crc);
    if (chunk.position == 0) write_local_header(out, member_);
    out.bytes(chunk.bytes);
    if (!chunk.ends_file) return;
    if (directory_.empty() || directory_.back().size() >= kDirectoryPiece) directory_.emplace_back();
    write_central_header(directory_.back(), member_);
    ++count_;
    if (member_.is_streamed) {
      Writer header;
      write_local_header(header, member_);
      corrected_header_ = header.take();
    }
  }

  void add_of_directory(Writer& out) {
    const uint64_t offset = written_ + out.size();
    if (!directory_offset_) directory_offset_ = offset;
    finished_ = directory_.empty();
    if (finished_) return zip::write_end(out, count_, *directory_offset_, offset - *directory_offset_);
    out.bytes(directory_.front().view());
    directory_.pop_front();
  }

  std::unique_ptr<Output> files_;
  Member member_;
  std::deque<Writer> directory_;  // in pieces, so that it is never copied whole
  std::optional<uint64_t> directory_offset_;
  Bytes sent_;
  Bytes corrected_header_;
  uint64_t written_ = 0;
  uint64_t count_ = 0;
  bool finished_ = false;
};

}  // namespace

void zip::write_end(Writer& out, uint64_t count, uint64_t offset, uint64_t size, ByteView comment) {
  if (count >= UINT16_MAX || offset + size >= zip::kSeeZip64) {
    out.text(zip::kEnd64).u64(44).u16(kVersion64).u16(kVersion64).fill(8).u64(count).u64(count).u64(size).u64(offset);
    out.text(zip::kEnd64Locator).u32(0).u64(offset + size).u32(1);
  }
  const auto short_count = static_cast<uint16_t>(std::min<uint64_t>(count, UINT16_MAX));
  out.text(zip::kEnd)
      .fill(4)
      .u16(short_count)
      .u16(short_count)
      .u32(narrowed(size))
      .u32(narrowed(offset))
      .u16(static_cast<uint16_t>(comment.size()))
      .bytes(comment);
}

std::unique_ptr<Output> zip_output(std::unique_ptr<Output> files) {
  return std::make_unique<ZipOutput>(std::move(files));
}

}  // namespace erfscope
