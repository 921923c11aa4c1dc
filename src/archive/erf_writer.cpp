#include "archive/erf_writer.h"

#include "base/writer.h"
#include "codec/deflate.h"

namespace erfscope {
namespace {

using Segment = ErfPlan::Segment;

constexpr uint64_t kStep = 4U << 20;  // whole cipher blocks
constexpr uint64_t kLargestArchive = UINT32_MAX;
constexpr uint8_t kBioWareDeflateLead = 0xF9;

class ErfOutput final : public Output {
 public:
  explicit ErfOutput(ErfPlan plan) : plan_(std::move(plan)), written_(plan_.head.size()) {
    for (const Segment& segment : plan_.segments) progress_.total += segment.size;
  }

  const Progress& progress() const override { return progress_; }
  uint64_t written() const { return written_; }

  Result<std::optional<Chunk>> next() override {
    if (finished_) return std::nullopt;
    if (segment_ == plan_.segments.size()) {
      finished_ = true;
      return Chunk{.bytes = plan_.head, .ends_file = true};
    }
    sent_.clear();
    Writer out(Endian::kLittle, std::move(sent_));
    while (out.size() < kStep && segment_ < plan_.segments.size()) {
      const Segment& segment = plan_.segments[segment_];
      TRY(within(write_some(out, segment), segment.name.empty() ? "the original archive" : segment.name));
    }
    sent_ = out.take();
    written_ += sent_.size();
    return Chunk{.position = written_ - sent_.size(), .bytes = sent_};
  }

 private:
  Status begin(const Segment& segment) {
    taken_ = 0;
    input_ = TRY(segment.content
                     ? segment.content()
                     : slice_source(plan_.base->source(), segment.size > 0 ? segment.base_offset : 0, segment.size));
    if (input_->size() != segment.size) return fail(ErrorKind::kIo, "its size has changed");
    return {};
  }

  Status write_some(Writer& out, const Segment& segment) {
    if (!input_) {
      TRY(begin(segment));
      start_ = written_ + out.size();
    }
    const bool compresses = segment.content && plan_.compression != Compression::kNone;
    Bytes bytes = TRY(input_->read_up_to(taken_, compresses ? segment.size : kStep));
    const uint64_t position = std::exchange(taken_, taken_ + bytes.size());
    progress_.done += bytes.size();
    if (compresses) bytes = compress(bytes, Framing::kRaw);
    if (compresses && plan_.compression == Compression::kBioWareDeflate)
      bytes.insert(bytes.begin(), kBioWareDeflateLead);
    if (segment.content && plan_.cipher) {
      bytes = Writer(Endian::kLittle, std::move(bytes)).align(plan_.cipher->block_size()).take();
      plan_.cipher->encrypt(bytes, bytes, position);
    }
    out.bytes(bytes);
    if (taken_ == segment.size) end(out, segment);
    return {};
  }

  void end(Writer& out, const Segment& segment) {
    const uint64_t position = written_ + out.size();
    const bool has_original_size = plan_.format != ArchiveFormat::kErf20;
    for (const uint32_t record : segment.records) {
      const size_t place =
          plan_.table_offset + (uint64_t{record + 1} * plan_.record_size) - (has_original_size ? 12 : 8);
      const uint64_t inside = segment.content ? 0 : load<uint32_t>(plan_.head, place) - segment.base_offset;
      store(plan_.head, place, static_cast<uint32_t>(start_ + inside));
      if (segment.content) store(plan_.head, place + 4, static_cast<uint32_t>(position - start_));
      if (segment.content && has_original_size) store(plan_.head, place + 8, static_cast<uint32_t>(segment.size));
    }
    // The toolset starts each entry on a 4-byte boundary.
    if (segment.end_like) out.fill((*segment.end_like - position) % 4);
    progress_.files += static_cast<uint32_t>(segment.records.size());
    input_.reset();
    ++segment_;
  }

  ErfPlan plan_;
  Progress progress_;
  size_t segment_ = 0;
  SourcePtr input_;
  uint64_t taken_ = 0;  // of the input
  uint64_t start_ = 0;  // of the segment in the output
  uint64_t written_;
  Bytes sent_;
  bool finished_ = false;
};

// Exact without compression, else an upper bound.
uint64_t largest_size(const ErfPlan& plan) {
  const uint64_t block = plan.cipher ? plan.cipher->block_size() : 1;
  uint64_t size = plan.head.size();
  for (const Segment& segment : plan.segments) {
    const uint64_t growth = plan.compression == Compression::kNone ? 0 : (segment.size / 500) + 32;
    size += segment.content ? (segment.size + growth + block - 1) / block * block : segment.size;
    if (segment.end_like) size += (*segment.end_like - size) % 4;
  }
  return size;
}

Failure too_large(const ErfPlan& plan, uint64_t size) {
  const Segment& largest = *std::ranges::max_element(plan.segments, {}, &Segment::size);
  return fail(
      ErrorKind::kLimit, "the archive would have ", grouped(size), " bytes, and an ERF ends at 4 GB",
      largest.name.empty() ? "" : cat("; its largest entry is ", largest.name, " (", grouped(largest.size), " bytes)"));
}

Status check_size(const ErfPlan& plan) {
  const bool compresses = plan.compression != Compression::kNone;
  for (const Segment& segment : plan.segments) {
    if (compresses && segment.content)
      TRY(within(check_fits_in_memory(segment.size), segment.name, " cannot be compressed"));
  }
  uint64_t size = largest_size(plan);
  if (size > kLargestArchive && compresses) {
    ErfOutput trial(plan);
    while (TRY(trial.next())) size = trial.written();
  }
  return size > kLargestArchive ? too_large(plan, size) : Status();
}

}  // namespace

Result<std::unique_ptr<Output>> erf_output(const PackRequest& request) {
  ErfPlan plan = TRY(plan_erf(request));
  TRY(check_size(plan));
  return std::make_unique<ErfOutput>(std::move(plan));
}

}  // namespace erfscope
