#include "archive/seekable_archive.h"

#include "codec/inflating_source.h"

namespace erfscope {
namespace {

Framing framing_of(const Entry& entry) {
  return entry.compression == Compression::kZlib ? Framing::kZlib : Framing::kRaw;
}

// BioWare's deflate begins with a byte for the window size, and the largest window always works.
uint32_t lead_of(const Entry& entry) {
  return entry.compression == Compression::kBioWareDeflate && entry.stored_size > 0 ? 1 : 0;
}

ByteSpan at_least(Bytes& buffer, uint64_t size) {
  if (buffer.size() < size) buffer = Bytes(size);
  return ByteSpan(buffer).first(size);
}

// A compressed entry that is small enough to inflate in one go. Only the last few stay in memory, for a pile of
// DAZIPs holds one such ERF each.
class InflatedOnDemand final : public ByteSource {
 public:
  InflatedOnDemand(std::shared_ptr<const Archive> archive, uint32_t index)
      : archive_(std::move(archive)), index_(index) {}
  uint64_t size() const override { return archive_->entry(index_).size; }

 private:
  Status read_checked(uint64_t offset, ByteSpan out) const override {
    thread_local std::array<std::shared_ptr<const Bytes>, 2> recent;
    std::shared_ptr<const Bytes> bytes = bytes_.lock();
    if (!bytes) bytes_ = bytes = std::make_shared<const Bytes>(TRY(archive_->read(index_)));
    if (recent[0] != bytes) recent = {bytes, recent[0]};
    std::ranges::copy(ByteView(*bytes).subspan(offset, out.size()), out.begin());
    return {};
  }

  std::shared_ptr<const Archive> archive_;
  uint32_t index_;
  mutable std::weak_ptr<const Bytes> bytes_;
};

}  // namespace

// Reads megabytes at a time. In a browser one read of a file costs a millisecond, however small.
class SeekableArchive::WindowReader final : public EntryReader {
 public:
  explicit WindowReader(const SeekableArchive& archive)
      : archive_(archive),
        is_bare_(archive.catalog().encryption == Encryption::kNone && archive.header_size() == 0 &&
                 !archive.has_checksums()) {}

  Result<ByteView> read(std::span<const uint32_t> upcoming) override {
    const uint32_t index = upcoming.front();
    const Entry& entry = archive_.entry(index);
    // Nearly all of an install's entries are simply bytes of the window that has been read for an earlier one.
    const bool is_as_stored = is_bare_ && entry.compression == Compression::kNone && entry.size == entry.stored_size;
    if (is_as_stored && is_in_window(entry.offset, entry.size))
      return ByteView(window_).subspan(entry.offset - start_, entry.size);
    TRY(archive_.check_readable(index));
    if (entry.stored_size == 0) return archive_.unpack(index, {}, scratch_);
    const ByteView header =
        archive_.header_size() > 0 ? TRY(view(entry.offset, archive_.header_size(), upcoming)) : ByteView();
    const uint64_t offset = TRY(archive_.data_offset(header, entry.offset));
    return archive_.unpack(index, TRY(view(offset, entry.stored_size, upcoming)), scratch_);
  }

 private:
  static constexpr uint64_t kWidestGap = 256U << 10;  // reading through it is cheaper than another call
  static constexpr uint64_t kUsualHeader = 512;       // with its name

  bool is_in_window(uint64_t offset, uint64_t size) const {
    return offset >= start_ && fits(offset - start_, size, size_);
  }

  Result<ByteView> view(uint64_t offset, uint64_t size, std::span<const uint32_t> upcoming) {
    const ByteSource& source = *archive_.source();
    if (!fits(offset, size, source.size())) return past_the_end(offset, size, source.size());
    if (!is_in_window(offset, size)) {
      const uint64_t header = archive_.header_size() > 0 ? kUsualHeader : 0;
      uint64_t end = offset + size;
      for (const uint32_t index : upcoming) {
        const Entry& next = archive_.entry(index);
        if (next.offset > end + kWidestGap || !fits(next.offset, next.stored_size, offset + read_ahead_)) break;
        end = std::max(end, std::min(next.offset + next.stored_size + header, source.size()));
      }
      size_ = 0;
      TRY(source.read_into(offset, at_least(window_, end - offset)));
      start_ = offset;
      size_ = end - offset;
    }
    return ByteView(window_).subspan(offset - start_, size);
  }

  const SeekableArchive& archive_;
  bool is_bare_;  // of encryption, and of a header or checksum for each entry
  Bytes window_;
  uint64_t start_ = 0;
  uint64_t size_ = 0;
  Scratch scratch_;
};

std::unique_ptr<EntryReader> SeekableArchive::reader() const { return std::make_unique<WindowReader>(*this); }

Status SeekableArchive::check_layout(const Entry& entry) const {
  if (entry.stored_size > 0 && !fits(entry.offset, entry.stored_size, source_->size())) {
    return past_the_end(entry.offset, entry.stored_size, source_->size());
  }
  if (entry.compression >= Compression::kLzma) {
    return fail(ErrorKind::kUnsupported, "it is packed with ", name_of(entry.compression), ", which is unsupported");
  }
  if (catalog_.encryption >= Encryption::kBlowfish && entry.stored_size % Blowfish::kBlockSize != 0) {
    return malformed_at(entry.offset, "its ", counted(entry.stored_size, "stored byte"),
                        " are not whole Blowfish blocks");
  }
  if (entry.compression != Compression::kNone) return check_inflated_size(entry.stored_size, entry.size);
  if (entry.size <= entry.stored_size) return {};
  return malformed_at(entry.offset, "it declares ", counted(entry.size, "byte"), " but stores ",
                      grouped(entry.stored_size));
}

Result<SourcePtr> SeekableArchive::stored_bytes(uint32_t index) const {
  TRY(check_readable(index));
  const Entry& wanted = entry(index);
  if (wanted.stored_size == 0) return memory_source({});
  const uint64_t offset = TRY(data_offset(TRY(source_->read(wanted.offset, header_size())), wanted.offset));
  return slice_source(source_, offset, wanted.stored_size);
}

// pyGFF is reported to leave an entry as it is where compressing gains nothing, and to pad it.
bool SeekableArchive::may_be_stored(const Entry& entry, ByteView padding) const {
  constexpr uint64_t kMostPadding = 15;
  if (has_checksums() || entry.stored_size < entry.size || entry.stored_size - entry.size > kMostPadding) return false;
  return padding.empty() || std::ranges::count(padding, padding[0]) == std::ssize(padding);
}

Result<ByteView> SeekableArchive::unpack(uint32_t index, ByteView stored, Scratch& scratch) const {
  const Entry& wanted = entry(index);
  ByteView content = stored;
  if (cipher_) {
    const ByteSpan decrypted = at_least(scratch.decrypted, stored.size());
    cipher_->decrypt(stored, decrypted);
    content = decrypted;
  }
  if (wanted.compression != Compression::kNone) {
    const ByteSpan inflated = at_least(scratch.inflated, wanted.size);
    const Status done = decompress(content.subspan(lead_of(wanted)), framing_of(wanted), inflated);
    if (!done && !may_be_stored(wanted, content.subspan(std::min<uint64_t>(wanted.size, content.size()))))
      return Failure(done.error());
    if (done) content = inflated;
  }
  content = content.first(wanted.size);
  if (has_checksums()) TRY(check_crc(index, crc32(content)));
  return content;
}

Result<Bytes> SeekableArchive::read(uint32_t index) const {
  const Entry& wanted = entry(index);
  if (wanted.compression == Compression::kNone || wanted.size > kInflatedAtOnce) {
    Bytes content = TRY(TRY(stream(index))->read_all());
    if (has_checksums()) TRY(check_crc(index, crc32(content)));
    return content;
  }
  Scratch scratch;
  const Bytes stored = TRY(TRY(stored_bytes(index))->read_all());
  const ByteView content = TRY(unpack(index, stored, scratch));
  return content.data() == scratch.inflated.data() ? std::move(scratch.inflated) : to_bytes(content);
}

Result<SourcePtr> SeekableArchive::stream(uint32_t index) const {
  const Entry& wanted = entry(index);
  SourcePtr content = TRY(stored_bytes(index));
  if (cipher_) content = decrypting_source(content, *cipher_);
  if (wanted.compression == Compression::kNone) return slice_source(content, 0, wanted.size);
  if (wanted.size <= kInflatedAtOnce) return std::make_shared<InflatedOnDemand>(shared_from_this(), index);
  // The deflate stream of so much never comes this near to the size of its content.
  if (may_be_stored(wanted, {})) return slice_source(content, 0, wanted.size);
  content = TRY(slice_source(content, lead_of(wanted), wanted.stored_size - lead_of(wanted)));
  return inflating_source(content, framing_of(wanted), wanted.size);
}

}  // namespace erfscope
