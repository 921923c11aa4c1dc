#include "jobs/batches.h"

#include "base/sorting.h"

namespace erfscope {
namespace {

// Small enough to keep a worker answering and the workers level; large enough for few calls.
constexpr uint64_t kBatchBytes = 8U << 20;
constexpr uint64_t kCostOfAnEntry = 2U << 10;
constexpr uint64_t kCostOfAFile = 128U << 10;
constexpr uint64_t kSmallFile = 2U << 20;

}  // namespace

Batches::Batches(const Workspace& workspace, const std::vector<ResourceId>& resources, Order order)
    : workspace_(workspace) {
  // Container ids differ from worker to worker; their order of appearance does not.
  std::unordered_map<uint32_t, uint32_t> ranks;
  std::vector<std::pair<uint32_t, uint64_t>> places;
  places.reserve(resources.size());
  for (size_t i = 0; i < resources.size(); ++i) {
    const ResourceId resource = resources[i];
    const bool continues = i > 0 && resources[i - 1].container == resource.container;
    const uint32_t rank =
        continues ? places.back().first : ranks.try_emplace(resource.container, ranks.size()).first->second;
    const Entry* stored = workspace.stored_entry(resource);
    places.emplace_back(rank, stored != nullptr ? stored->offset : 0);
  }
  order_ = sorted_indices(places.size(),
                          [&](uint32_t a, uint32_t b) { return order == Order::kAsStored && places[a] < places[b]; });

  uint64_t cost = 0;
  bool was_stored = false;
  for (const uint32_t position : order_) {
    const ResourceId resource = resources[position];
    // What has been changed stays apart from the runs of stored entries, which are read together.
    const Entry* stored = workspace.stored_entry(resource);
    const bool is_stored = stored != nullptr;
    const bool ends_run = std::exchange(was_stored, is_stored) != is_stored;
    // A second worker would have to unpack all that the first does.
    const bool is_one_run = is_stored && is_solid(workspace.container(resource.container).archive->catalog().format);
    const bool is_elsewhere = starts_.empty() || resource.container != containers_.back();
    const bool is_full = starts_.empty() || (cost >= kBatchBytes && (!is_one_run || is_elsewhere));
    if (is_full || is_elsewhere || ends_run) runs_.push_back(static_cast<uint32_t>(entries_.size()));
    if (is_full) {
      starts_.push_back(static_cast<uint32_t>(entries_.size()));
      cost = 0;
    }
    if (is_elsewhere) cost += kCostOfAFile;
    containers_.push_back(resource.container);
    entries_.push_back(resource.entry);
    const uint64_t size = is_stored ? stored->size : workspace.size(resource);
    total_bytes_ += size;
    cost += size + (resource.is_file() ? kCostOfAFile : kCostOfAnEntry);
  }
  starts_.push_back(static_cast<uint32_t>(entries_.size()));
  runs_.push_back(starts_.back());
}

std::vector<uint32_t> Batches::small_files(uint32_t batch) const {
  std::vector<uint32_t> ids;
  for (uint32_t item = first_item(batch); item < first_item(batch + 1); ++item) {
    const ResourceId file = workspace_.file_of(resource(item));
    if (!ids.empty() && ids.back() == file.entry) continue;
    if (!workspace_.content(file)->is_changed() && workspace_.size(file) <= kSmallFile) ids.push_back(file.entry);
  }
  return ids;
}

bool Batches::is_small(uint32_t item) const {
  const Entry* stored = workspace_.stored_entry(resource(item));
  return stored != nullptr ? BulkReader::suits(*stored) : workspace_.size(resource(item)) <= BulkReader::kLargestEntry;
}

Result<ByteView> Batches::read(uint32_t item) {
  if (workspace_.stored_entry(resource(item)) == nullptr || !is_small(item)) {
    whole_ = TRY(workspace_.read(resource(item)));
    return whole_;
  }
  const uint32_t end = *std::ranges::upper_bound(runs_, item);
  return reader_.read(*workspace_.container(containers_[item]).archive, std::span(entries_).subspan(item, end - item));
}

}  // namespace erfscope
