#include "jobs/extraction.h"

#include "archive/safe_paths.h"
#include "workspace/scope.h"

namespace erfscope {
namespace {

constexpr uint64_t kStreamStep = 4U << 20;

}  // namespace

class Extraction::Files final : public Output {
 public:
  Files(Extraction& plan, uint32_t first, uint32_t end) : plan_(plan), item_(first), end_(end) {
    for (uint32_t item = first; item < end; ++item)
      progress_.total += plan.workspace_.size(plan.batches_.resource(item));
  }

  const Progress& progress() const override { return progress_; }

  Result<std::optional<Chunk>> next() override {
    while (item_ < end_) {
      const ResourceId resource = plan_.batches_.resource(item_);
      Chunk chunk{.file = plan_.paths_[plan_.batches_.original_position(item_)], .position = position_};
      const Status read = fill(chunk, resource);
      if (read && !chunk.ends_file) return chunk;
      finish(resource, read);
      if (read) return chunk;
      // If the file itself cannot be read, neither can its other entries.
      if (read.error().kind() == ErrorKind::kIo && !resource.is_file()) return Failure(read.error());
      if (chunk.position > 0) return Chunk{.file = chunk.file, .discards_file = true};
    }
    return std::nullopt;
  }

 private:
  Status fill(Chunk& chunk, ResourceId resource) {
    if (position_ == 0) TRY(plan_.workspace_.verify(resource));
    if (plan_.batches_.is_small(item_)) {
      chunk.bytes = TRY(plan_.batches_.read(item_));
      chunk.ends_file = true;
      return {};
    }
    if (!stream_) stream_ = TRY(plan_.workspace_.stream(resource));
    buffer_.resize(std::min(kStreamStep, stream_->size() - position_));
    TRY(stream_->read_into(position_, buffer_));
    position_ += buffer_.size();
    progress_.done += buffer_.size();
    chunk.bytes = buffer_;
    chunk.ends_file = position_ == stream_->size();
    const Archive* archive = plan_.workspace_.container(resource.container).archive.get();
    if (plan_.workspace_.stored_entry(resource) == nullptr || !archive->has_checksums()) return {};
    crc_ = crc32(buffer_, crc_);
    return chunk.ends_file ? archive->check_crc(resource.entry, crc_) : Status();
  }

  void finish(ResourceId resource, Status read) {
    const Workspace& workspace = plan_.workspace_;
    progress_.done += workspace.size(resource) - position_;
    if (read) ++progress_.files;
    // An entry with an empty name is written, under its number, and reported all the same.
    if (read && workspace.stored_entry(resource) != nullptr)
      read = workspace.container(resource.container).archive->check(resource.entry);
    if (!read) progress_.failures.push_back(read.error().within(describe_place(workspace, resource)).message());
    stream_.reset();
    position_ = 0;
    crc_ = 0;
    ++item_;
  }

  Extraction& plan_;
  uint32_t item_;
  uint32_t end_;
  Progress progress_;
  SourcePtr stream_;
  uint64_t position_ = 0;
  uint32_t crc_ = 0;
  Bytes buffer_;
};

Result<std::unique_ptr<Extraction>> Extraction::plan(const Workspace& workspace, std::string_view scope,
                                                     const std::vector<ResourceId>& resources) {
  auto extraction = std::make_unique<Extraction>(workspace, resources);
  extraction->paths_.reserve(resources.size());
  SafePaths safe;
  for (const ResourceId resource : resources) {
    // A locked archive in a folder is reported entry by entry, and stops nothing.
    if (is_address(scope) && workspace.is_locked(resource)) {
      return fail(ErrorKind::kNeedsPassword, workspace.location(resource), " is encrypted and needs its password");
    }
    std::string wanted = path_in(workspace, scope, resource);
    const std::string& path = extraction->paths_.emplace_back(safe.claim(wanted));
    std::ranges::replace(wanted, '\\', '/');
    if (path != wanted) extraction->renamed_.push_back(cat(wanted, " as ", path));
  }
  return extraction;
}

std::unique_ptr<Output> Extraction::output(uint32_t first, uint32_t end) {
  return std::make_unique<Files>(*this, batches_.first_item(first), batches_.first_item(end));
}

}  // namespace erfscope
