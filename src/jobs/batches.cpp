#include "jobs/batches.h"

#include "base/sorting.h"

namespace erfscope {
namespace {

// Small enough to keep a worker answering and the workers level; large enough for few calls.
constexpr uint64_t kBatchBytes = 8U << 20;
// So that the first results show at once, even where nearly every entry has some.
constexpr uint64_t kFirstBatchBytes = kBatchBytes / 16;
constexpr uint64_t kCostOfAnEntry = 2U << 10;
constexpr uint64_t kCostOfAFile = 128U << 10;
constexpr uint64_t kCostOfUnpacking = 3;  // times the size
constexpr uint64_t kSmallFile = 2U << 20;

// Workspace::stored_entry(), quicker for many entries of one container.
class StoredEntries {
 public:
  StoredEntries(const Workspace& workspace, uint32_t container)
      : workspace_(workspace), plain_(workspace.plain_archive(container)) {}

  [[gnu::always_inline]] const Entry* of(ResourceId resource) const {
    return plain_ != nullptr ? &plain_->entry(resource.entry) : workspace_.stored_entry(resource);
  }

 private:
  const Workspace& workspace_;
  const Archive* plain_;
};

uint64_t offset_of(const Entry* entry) { return entry != nullptr ? entry->offset : 0; }

// Out of line, as is Batches::add(): a function is optimised between its calls, and their callers are called once.
[[gnu::noinline]] bool lie_in_order(const Workspace& workspace, std::span<const ResourceId> neighbours) {
  const StoredEntries stored(workspace, neighbours[0].container);
  uint64_t last = 0;
  for (const ResourceId resource : neighbours) {
    const uint64_t offset = offset_of(stored.of(resource));
    if (offset < std::exchange(last, offset)) return false;
  }
  return true;
}

// Empty if they are in that order already, as they usually are.
std::vector<uint32_t> order_as_stored(const Workspace& workspace, const std::vector<ResourceId>& resources) {
  // Container ids differ from worker to worker; their order of appearance does not.
  std::unordered_map<uint32_t, uint32_t> ranks;
  bool is_sorted = true;
  for (std::span rest = resources; !rest.empty();) {
    is_sorted &= ranks.try_emplace(rest[0].container, ranks.size()).second;
    is_sorted &= lie_in_order(workspace, take_neighbours(rest));
  }
  if (is_sorted) return {};
  std::vector<std::pair<uint32_t, uint64_t>> places(resources.size());
  auto place = places.begin();
  for (std::span rest = resources; !rest.empty();) {
    const StoredEntries stored(workspace, rest[0].container);
    const uint32_t rank = ranks[rest[0].container];
    for (const ResourceId resource : take_neighbours(rest)) *place++ = {rank, offset_of(stored.of(resource))};
  }
  return sorted_indices(places.size(), [&](uint32_t a, uint32_t b) { return places[a] < places[b]; });
}

}  // namespace

Batches::Batches(const Workspace& workspace, const std::vector<ResourceId>& resources, Order order)
    : workspace_(workspace), entries_(resources.size()) {
  if (order == Order::kAsStored) order_ = order_as_stored(workspace, resources);
  const std::vector<ResourceId> arranged = order_.empty() ? std::vector<ResourceId>() : permuted(resources, order_);
  uint64_t cost = kBatchBytes;
  for (std::span rest = order_.empty() ? resources : arranged; !rest.empty();) cost = add(take_neighbours(rest), cost);
  starts_.push_back(static_cast<uint32_t>(entries_.size()));
}

[[gnu::noinline]] uint64_t Batches::add(std::span<const ResourceId> neighbours, uint64_t cost) {
  const uint32_t container = neighbours[0].container;
  const StoredEntries stored_entries(workspace_, container);
  const Archive* archive = workspace_.container(container).archive.get();
  uint32_t item = runs_.empty() ? 0 : runs_.back().end;
  for (const ResourceId& resource : neighbours) {
    const Entry* stored = stored_entries.of(resource);
    const bool is_first = &resource == neighbours.data();
    // A second worker would have to unpack all that the first does.
    const bool is_full = cost >= kBatchBytes && (is_first || stored == nullptr || !is_solid(archive->catalog().format));
    if (is_full) {
      starts_.push_back(item);
      cost = item == 0 ? kBatchBytes - kFirstBatchBytes : 0;
    }
    const Archive* in_bulk = stored != nullptr && BulkReader::suits(*stored) ? archive : nullptr;
    if (is_full || is_first || in_bulk != runs_.back().archive) runs_.push_back({item, item, container, in_bulk});
    ++runs_.back().end;
    entries_[item++] = resource.entry;
    const uint64_t size = stored != nullptr ? stored->size : workspace_.size(resource);
    total_bytes_ += size;
    const bool is_packed = stored != nullptr && stored->compression != Compression::kNone;
    cost += (is_packed ? kCostOfUnpacking * size : size) + (resource.is_file() ? kCostOfAFile : kCostOfAnEntry) +
            (is_first ? kCostOfAFile : 0);
  }
  return cost;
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
