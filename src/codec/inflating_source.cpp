#include "codec/inflating_source.h"

#include <zlib.h>

#include <algorithm>

namespace erfscope {
namespace {

constexpr uint64_t kInputBlock = 1U << 20;
constexpr uint64_t kMostCheckpoints = 256;  // 40 KB each
constexpr uint64_t kBestRatio = 1032;

// zlib's state points back at its stream, so a cursor never moves.
struct Cursor {
  explicit Cursor(Framing framing) { inflateInit2(&stream, framing == Framing::kZlib ? MAX_WBITS : -MAX_WBITS); }
  Cursor(Cursor& other) : consumed(other.consumed), produced(other.produced) { inflateCopy(&stream, &other.stream); }
  Cursor& operator=(const Cursor&) = delete;
  ~Cursor() { inflateEnd(&stream); }

  z_stream stream{};
  uint64_t consumed = 0;
  uint64_t produced = 0;
};

class InflatingSource final : public ByteSource {
 public:
  InflatingSource(SourcePtr stream, Framing framing, uint64_t size)
      : stream_(std::move(stream)), size_(size), spacing_(std::max<uint64_t>(4U << 20, size / kMostCheckpoints)) {
    checkpoints_.push_back(std::make_unique<Cursor>(framing));
  }

  uint64_t size() const override { return size_; }

 private:
  Status read_checked(uint64_t offset, ByteSpan out) const override {
    Cursor& nearest = *checkpoints_[std::min<uint64_t>(offset / spacing_, checkpoints_.size() - 1)];
    if (!cursor_ || cursor_->produced > offset || cursor_->produced < nearest.produced) {
      cursor_ = std::make_unique<Cursor>(nearest);
    }
    const Status read = skip_and_fill(offset, out);
    if (!read) cursor_.reset();
    return read;
  }

  Status skip_and_fill(uint64_t offset, ByteSpan out) const {
    Bytes skipped(std::min(offset - cursor_->produced, kInputBlock));
    while (cursor_->produced < offset) {
      TRY(fill(ByteSpan(skipped).first(std::min<uint64_t>(skipped.size(), offset - cursor_->produced))));
    }
    TRY(fill(out));
    uint8_t extra = 0;
    if (cursor_->produced == size_ && TRY(inflate_some({&extra, 1})) > 0) return wrong_stream_size(size_, true);
    return {};
  }

  Status fill(ByteSpan out) const {
    while (!out.empty()) {
      const uint64_t to_checkpoint = spacing_ - (cursor_->produced % spacing_);
      const size_t made = TRY(inflate_some(out.first(std::min<uint64_t>(out.size(), to_checkpoint))));
      if (made == 0) return wrong_stream_size(size_, false);
      out = out.subspan(made);
      if (cursor_->produced == checkpoints_.size() * spacing_)
        checkpoints_.push_back(std::make_unique<Cursor>(*cursor_));
    }
    return {};
  }

  // Nothing comes out only at the end of the stream.
  Result<size_t> inflate_some(ByteSpan out) const {
    z_stream& z = cursor_->stream;
    z.next_out = out.data();
    z.avail_out = static_cast<uInt>(out.size());
    for (int status = Z_OK; z.avail_out == out.size() && status != Z_STREAM_END;) {
      if (cursor_->consumed < input_at_ || cursor_->consumed >= input_at_ + input_.size()) {
        input_ = TRY(stream_->read_up_to(cursor_->consumed, kInputBlock));
        input_at_ = cursor_->consumed;
      }
      const ByteView input = ByteView(input_).subspan(cursor_->consumed - input_at_);
      z.next_in = input.data();
      z.avail_in = static_cast<uInt>(input.size());
      status = inflate(&z, Z_NO_FLUSH);
      if (status != Z_OK && status != Z_STREAM_END) return broken_stream();
      cursor_->consumed += input.size() - z.avail_in;
    }
    cursor_->produced += out.size() - z.avail_out;
    return out.size() - z.avail_out;
  }

  SourcePtr stream_;
  uint64_t size_;
  uint64_t spacing_;
  mutable std::vector<std::unique_ptr<Cursor>> checkpoints_;  // number i stands at i × spacing_
  mutable std::unique_ptr<Cursor> cursor_;
  mutable Bytes input_;
  mutable uint64_t input_at_ = 0;
};

}  // namespace

Status check_inflated_size(uint64_t stream_size, uint64_t size) {
  return size / kBestRatio <= stream_size ? Status() : wrong_stream_size(size, false);
}

SourcePtr inflating_source(SourcePtr stream, Framing framing, uint64_t size) {
  return std::make_shared<InflatingSource>(std::move(stream), framing, size);
}

}  // namespace erfscope
