#include "base/byte_source.h"

#include <algorithm>

#include "base/limits.h"
#include "base/pulse.h"
#include "base/reader.h"

namespace erfscope {
namespace {

class MemorySource final : public ByteSource {
 public:
  explicit MemorySource(Bytes bytes) : bytes_(std::move(bytes)) {}
  uint64_t size() const override { return bytes_.size(); }

 private:
  Status read_checked(uint64_t offset, ByteSpan out) const override {
    std::ranges::copy(ByteView(bytes_).subspan(static_cast<size_t>(offset), out.size()), out.begin());
    return {};
  }

  Bytes bytes_;
};

class SliceSource final : public ByteSource {
 public:
  SliceSource(SourcePtr whole, uint64_t offset, uint64_t size)
      : whole_(std::move(whole)), offset_(offset), size_(size) {}
  uint64_t size() const override { return size_; }

 private:
  Status read_checked(uint64_t offset, ByteSpan out) const override { return whole_->read_into(offset_ + offset, out); }

  SourcePtr whole_;
  uint64_t offset_;
  uint64_t size_;
};

class JoinedSource final : public ByteSource {
 public:
  explicit JoinedSource(std::vector<SourcePtr> parts) : parts_(std::move(parts)) {
    for (const SourcePtr& part : parts_) starts_.push_back(starts_.back() + part->size());
  }
  uint64_t size() const override { return starts_.back(); }

 private:
  Status read_checked(uint64_t offset, ByteSpan out) const override {
    for (size_t part = std::ranges::upper_bound(starts_, offset) - starts_.begin() - 1; !out.empty(); ++part) {
      const auto size = static_cast<size_t>(std::min<uint64_t>(out.size(), starts_[part + 1] - offset));
      TRY(parts_[part]->read_into(offset - starts_[part], out.first(size)));
      offset += size;
      out = out.subspan(size);
    }
    return {};
  }

  std::vector<SourcePtr> parts_;
  std::vector<uint64_t> starts_ = {0};
};

}  // namespace

Status check_fits_in_memory(uint64_t size) {
  if (size <= limits::kBytesInMemory) return {};
  return fail(ErrorKind::kLimit, grouped(size), " bytes are over the limit of ", limits::kBytesInMemory >> 20,
              " MiB for what is held in memory");
}

Status ByteSource::read_into(uint64_t offset, ByteSpan out) const {
  if (!fits(offset, out.size(), size())) return past_the_end(offset, out.size(), size());
  return out.empty() ? Status() : read_checked(offset, out);
}

Result<Bytes> ByteSource::read(uint64_t offset, uint64_t size) const {
  if (!fits(offset, size, this->size())) return past_the_end(offset, size, this->size());
  TRY(check_fits_in_memory(size));
  constexpr uint64_t kPiece = 16 * kBytesBetweenPulses;
  Bytes bytes;
  bytes.reserve(static_cast<size_t>(size));
  for (size_t done = 0; done < size; done = bytes.size()) {
    bytes.resize(static_cast<size_t>(std::min(size, done + kPiece)));
    TRY(read_into(offset + done, ByteSpan(bytes).subspan(done)));
    pulse(bytes.size() - done);
  }
  return bytes;
}

Result<Bytes> ByteSource::read_up_to(uint64_t offset, uint64_t size) const {
  offset = std::min(offset, this->size());
  return read(offset, std::min(size, this->size() - offset));
}

SourcePtr memory_source(Bytes bytes) { return std::make_shared<MemorySource>(std::move(bytes)); }

SourcePtr joined_source(std::vector<SourcePtr> parts) { return std::make_shared<JoinedSource>(std::move(parts)); }

Result<SourcePtr> slice_source(SourcePtr whole, uint64_t offset, uint64_t size) {
  if (!fits(offset, size, whole->size())) return past_the_end(offset, size, whole->size());
  return std::make_shared<SliceSource>(std::move(whole), offset, size);
}

}  // namespace erfscope
