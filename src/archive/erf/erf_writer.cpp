#include "archive/erf/erf_writer.h"

#include "archive/erf/erf_plan.h"
#include "base/limits.h"
#include "base/writer.h"
#include "codec/deflate.h"

namespace erfscope {
namespace {

using Segment = ErfPlan::Segment;

constexpr uint8_t kBioWareDeflateLead = 0xF9;

class ErfPacker final : public Packer {
 public:
  explicit ErfPacker(ErfPlan plan) : plan_(std::move(plan)), written_(plan_.head.size()) {}

  uint64_t written() const { return written_; }

  uint64_t input_size() const override {
    return std::ranges::fold_left(plan_.segments, uint64_t{0},
                                  [](uint64_t sum, const Segment& one) { return sum + one.size; });
  }

  Result<std::optional<Part>> next() override {
    if (next_ > plan_.segments.size()) return std::nullopt;
    if (next_++ == plan_.segments.size()) return Part{.bytes = memory_source(std::move(plan_.head))};

    const Segment& segment = plan_.segments[next_ - 1];
    Part part{written_,
              TRY(within(stored_bytes(segment), segment.name.empty() ? "the original archive" : segment.name)),
              segment.size, segment.name};
    for (const uint32_t record : segment.records) set_place(record, segment, part.bytes->size());
    // The toolset starts each entry on a 4-byte boundary.
    const uint64_t padding = segment.end_like ? (*segment.end_like - written_ - part.bytes->size()) % 4 : 0;
    if (padding > 0) part.bytes = joined_source({part.bytes, memory_source(Bytes(padding))});
    written_ += part.bytes->size();
    return part;
  }

 private:
  Result<SourcePtr> stored_bytes(const Segment& segment) const {
    if (!segment.content)
      return slice_source(plan_.base->source(), segment.size > 0 ? segment.base_offset : 0, segment.size);
    SourcePtr bytes = TRY(segment.content());
    if (bytes->size() != segment.size) return fail(ErrorKind::kIo, "its size has changed");
    if (plan_.compression != Compression::kNone) {
      Bytes packed =
          compress(TRY(bytes->read_all()), plan_.compression == Compression::kZlib ? Framing::kZlib : Framing::kRaw);
      if (plan_.compression == Compression::kBioWareDeflate) packed.insert(packed.begin(), kBioWareDeflateLead);
      bytes = memory_source(std::move(packed));
    }
    return plan_.cipher ? encrypting_source(bytes, *plan_.cipher) : bytes;
  }

  void set_place(uint32_t record, const Segment& segment, uint64_t stored_size) {
    const bool has_two_sizes = has_stored_sizes(plan_.format);
    const size_t place = plan_.table_offset + (uint64_t{record + 1} * plan_.record_size) - (has_two_sizes ? 12 : 8);
    const uint64_t inside = segment.content ? 0 : load<uint32_t>(plan_.head, place) - segment.base_offset;
    store(plan_.head, place, static_cast<uint32_t>(written_ + inside));
    if (segment.content) store(plan_.head, place + 4, static_cast<uint32_t>(stored_size));
    if (segment.content && has_two_sizes) store(plan_.head, place + 8, static_cast<uint32_t>(segment.size));
  }

  ErfPlan plan_;
  size_t next_ = 0;
  uint64_t written_;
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
  if (size > limits::kWrittenArchiveBytes && compresses) {
    ErfPacker trial(plan);
    while (TRY(trial.next())) size = trial.written();
  }
  return size > limits::kWrittenArchiveBytes ? too_large(plan, size) : Status();
}

}  // namespace

Result<std::unique_ptr<Packer>> erf_packer(const PackRequest& request) {
  ErfPlan plan = TRY(plan_erf(request));
  TRY(check_size(plan));
  return std::make_unique<ErfPacker>(std::move(plan));
}

}  // namespace erfscope
