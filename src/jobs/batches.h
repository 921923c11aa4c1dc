// Bulk work, cut into batches that several workers can take in any order. The cut depends only on what is open, so
// each worker makes the same one and needs to be told nothing but a batch's number.
#pragma once

#include "archive/bulk_reader.h"
#include "workspace/workspace.h"

namespace erfscope {

class Batches {
 public:
  // Reading is quickest in the order in which the bytes lie.
  enum class Order : uint8_t { kAsStored, kAsGiven };
  Batches(const Workspace& workspace, const std::vector<ResourceId>& resources, Order order = Order::kAsStored);

  uint32_t count() const { return static_cast<uint32_t>(starts_.size() - 1); }
  uint64_t total_bytes() const { return total_bytes_; }

  // An item is a position in the new order.
  uint32_t first_item(uint32_t batch) const { return starts_[std::min(batch, count())]; }
  ResourceId resource(uint32_t item) const { return {run_of(item).container, entries_[item]}; }
  uint32_t original_position(uint32_t item) const { return order_.empty() ? item : order_[item]; }

  // The ids of the small files that a batch reads. A host whose reads are slow can fetch them together.
  std::vector<uint32_t> small_files(uint32_t batch) const;
  bool is_small(uint32_t item) const;
  // Valid until the next call. Items are best read in order.
  Result<ByteView> read(uint32_t item);

  // What read() has just given, for good.
  Bytes keep(ByteView read) { return read.data() == whole_.data() ? std::move(whole_) : to_bytes(read); }

 private:
  // Items of one container that are read in one way.
  struct Run {
    uint32_t first = 0;
    uint32_t end = 0;
    uint32_t container = 0;
    const Archive* archive = nullptr;  // if they are read together: they are small, and as it stores them
  };
  // `cost` is that of the last batch, as is the result.
  uint64_t add(std::span<const ResourceId> neighbours, uint64_t cost);
  const Run& run_of(uint32_t item) const;

  const Workspace& workspace_;
  std::vector<uint32_t> order_;  // empty if it is as given
  std::vector<uint32_t> entries_;
  std::vector<uint32_t> starts_;
  std::vector<Run> runs_;
  mutable size_t last_run_ = 0;
  uint64_t total_bytes_ = 0;
  BulkReader reader_;
  Bytes whole_;
};

}  // namespace erfscope
