#include "jobs/batches.h"

#include "base/sorting.h"

namespace erfscope {
namespace {

// Small enough to keep a worker answering and the workers level; large enough for few calls.
constexpr uint64_t kBatchBytes = 8U << 20;
constexpr uint64_t kCostOfAnEntry = 2U << 10;
constexpr uint64_t kCostOfAFile = 128U << 10;
constexpr uint64_t kSmallFile = 2U << 20;

// Workspace::stored_entry(), quicker for many entries of one archive.
class StoredEntries {
 public:
  explicit StoredEntries(const Workspace& workspace) : workspace_(workspace) {}

  const Entry* of(ResourceId resource) {
    if (resource.container != container_) plain_ = workspace_.plain_archive(container_ = resource.container);
    return plain_ != nullptr ? &plain_->entry(resource.entry) : workspace_.stored_entry(resource);
  }

 private:
  const Workspace& workspace_;
  uint32_t container_ = ResourceId::kFiles;
  const Archive* plain_ = nullptr;
};

// Empty if they are in that order already, as they usually are.
std::vector<uint32_t> order_as_stored(const Workspace& workspace, const std::vector<ResourceId>& resources) {
  using Place = std::pair<uint32_t, uint64_t>;
  StoredEntries stored(workspace);
  // Container ids differ from worker to worker; their order of appearance does not.
  std::unordered_map<uint32_t, uint32_t> ranks;
  uint32_t rank = 0;
  const auto place_at = [&](size_t at) {
    const ResourceId resource = resources[at];
    if (at == 0 || resources[at - 1].container != resource.container)
      rank = ranks.try_emplace(resource.container, ranks.size()).first->second;
    const Entry* entry = stored.of(resource);
    return Place(rank, entry != nullptr ? entry->offset : 0);
  };
  size_t sorted = 0;
  for (Place last; sorted < resources.size(); ++sorted) {
    const Place place = place_at(sorted);
    if (place < last) break;
    last = place;
  }
  if (sorted == resources.size()) return {};
  std::vector<Place> places(resources.size());
  for (size_t at = 0; at < places.size(); ++at) places[at] = place_at(at);
  return sorted_indices(places.size(), [&](uint32_t a, uint32_t b) { return places[a] < places[b]; });
}

}  // namespace

Batches::Batches(const Workspace& workspace, const std::vector<ResourceId>& resources, Order order)
    : workspace_(workspace), entries_(resources.size()) {
  if (order == Order::kAsStored) order_ = order_as_stored(workspace, resources);
  StoredEntries stored_entries(workspace);
  const Archive* archive = nullptr;
  uint64_t cost = 0;
  for (uint32_t item = 0; item < resources.size(); ++item) {
    const ResourceId resource = resources[original_position(item)];
    const Entry* stored = stored_entries.of(resource);
    const bool is_elsewhere = item == 0 || resource.container != runs_.back().container;
    if (is_elsewhere) archive = workspace.container(resource.container).archive.get();
    // A second worker would have to unpack all that the first does.
    const bool stays = !is_elsewhere && stored != nullptr && is_solid(archive->catalog().format);
    const bool is_full = item == 0 || (cost >= kBatchBytes && !stays);
    if (is_full) {
      starts_.push_back(item);
      cost = 0;
    }
    const Archive* in_bulk = stored != nullptr && BulkReader::suits(*stored) ? archive : nullptr;
    if (is_full || is_elsewhere || in_bulk != runs_.back().archive)
      runs_.push_back({item, item, resource.container, in_bulk});
    ++runs_.back().end;
    entries_[item] = resource.entry;
    const uint64_t size = stored != nullptr ? stored->size : workspace.size(resource);
    total_bytes_ += size;
    cost += size + (resource.is_file() ? kCostOfAFile : kCostOfAnEntry) + (is_elsewhere ? kCostOfAFile : 0);
  }
  starts_.push_back(static_cast<uint32_t>(entries_.size()));
}

const Batches::Run& Batches::run_of(uint32_t item) const {
  if (item < runs_[last_run_].first || item >= runs_[last_run_].end)
    last_run_ = std::ranges::upper_bound(runs_, item, {}, &Run::end) - runs_.begin();
  return runs_[last_run_];
}

std::vector<uint32_t> Batches::small_files(uint32_t batch) const {
  std::vector<uint32_t> ids;
  for (uint32_t item = first_item(batch); item < first_item(batch + 1);) {
    const ResourceId file = workspace_.file_of(resource(item));
    item = resource(item).is_file() ? item + 1 : run_of(item).end;
    if (!ids.empty() && ids.back() == file.entry) continue;
    if (!workspace_.content(file)->is_changed() && workspace_.size(file) <= kSmallFile) ids.push_back(file.entry);
  }
  return ids;
}

bool Batches::is_small(uint32_t item) const {
  if (run_of(item).archive != nullptr) return true;
  return workspace_.stored_entry(resource(item)) == nullptr &&
         workspace_.size(resource(item)) <= BulkReader::kLargestEntry;
}

Result<ByteView> Batches::read(uint32_t item) {
  const Run& run = run_of(item);
  if (run.archive != nullptr) return reader_.read(*run.archive, std::span(entries_).subspan(item, run.end - item));
  whole_ = TRY(workspace_.read(resource(item)));
  return whole_;
}

}  // namespace erfscope
