#include "archive/pack.h"

#include "archive/erf/erf_writer.h"
#include "archive/zip/zip_rewriter.h"

namespace erfscope {
namespace {

Status check_kept_entries(const PackRequest& request) {
  for (const PackItem& item : request.items) {
    if (item.content) continue;
    const Entry& entry = request.base->entry(*item.original);
    if (entry.stored_size > 0 && !fits(entry.offset, entry.stored_size, request.base->source()->size())) {
      TRY(within(request.base->check(*item.original), request.base->describe(*item.original),
                 " has to be removed or replaced"));
    }
  }
  return {};
}

Result<std::unique_ptr<Packer>> packer_for(const PackRequest& request) {
  const bool was_zip = request.base && request.base->catalog().format == ArchiveFormat::kZip;
  const bool is_zip = was_zip && request.options.format.value_or(ArchiveFormat::kZip) == ArchiveFormat::kZip;
  const ArchiveFormat own = request.base ? request.base->catalog().format : ArchiveFormat::kErf20;
  if (is_solid(request.options.format.value_or(own))) {
    return fail(ErrorKind::kUnsupported, name_of(request.options.format.value_or(own)),
                " is read and not written. Extract its files, which have the changes, or save it as an ERF");
  }
  if (!is_solid(own)) TRY(check_kept_entries(request));
  return is_zip ? zip_packer(request) : erf_packer(request);
}

class PackOutput final : public Output {
 public:
  PackOutput(std::unique_ptr<Packer> packer, size_t files)
      : packer_(std::move(packer)), progress_{.total = packer_->input_size(), .files = static_cast<uint32_t>(files)} {}

  const Progress& progress() const override { return progress_; }

  // Small parts that follow one another go out together.
  Result<std::optional<Chunk>> next() override {
    constexpr uint64_t kStep = 4U << 20;
    if (!std::exchange(has_begun_, true)) part_ = TRY(packer_->next());
    if (!part_) return std::nullopt;
    const uint64_t start = part_->position + taken_;
    size_t size = 0;
    while (part_ && part_->position + taken_ == start + size && size < kStep) {
      const auto more = static_cast<size_t>(std::min(part_->bytes->size() - taken_, kStep));
      buffer_.resize(std::max(buffer_.size(), size + more));
      TRY(within(part_->bytes->read_into(taken_, ByteSpan(buffer_).subspan(size, more)),
                 part_->name.empty() ? "the original archive" : part_->name));
      size += more;
      taken_ += more;
      progress_.done = done_before_ + std::min(taken_, part_->input_size);
      if (taken_ < part_->bytes->size()) continue;
      progress_.done = done_before_ += part_->input_size;
      taken_ = 0;
      part_ = TRY(packer_->next());
    }
    return Chunk{.position = start, .bytes = ByteView(buffer_).first(size), .ends_file = !part_};
  }

 private:
  std::unique_ptr<Packer> packer_;
  Progress progress_;
  bool has_begun_ = false;
  std::optional<Part> part_;
  uint64_t taken_ = 0;  // of the part
  uint64_t done_before_ = 0;
  Bytes buffer_;
};

}  // namespace

Result<std::unique_ptr<Output>> pack_output(const PackRequest& request) {
  return std::make_unique<PackOutput>(TRY(packer_for(request)), request.items.size());
}

Result<SourcePtr> pack_source(const PackRequest& request) {
  const std::unique_ptr<Packer> packer = TRY(packer_for(request));
  std::vector<SourcePtr> parts;
  while (std::optional<Part> part = TRY(packer->next()))
    parts.insert(part->position == 0 ? parts.begin() : parts.end(), std::move(part->bytes));
  return joined_source(std::move(parts));
}

}  // namespace erfscope
