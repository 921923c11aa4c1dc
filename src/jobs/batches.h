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
  ResourceId resource(uint32_t item) const { return {containers_[item], entries_[item]}; }
  uint32_t original_position(uint32_t item) const { return order_[item]; }

  // The ids of the small files that a batch reads. A host whose reads are slow can fetch them together.
  std::vector<uint32_t> small_files(uint32_t batch) const;
  bool is_small(uint32_t item) const;
  // Valid until the next call. Items are best read in order.
  Result<ByteView> read(uint32_t item);

 private:
  const Workspace& workspace_;
  std::vector<uint32_t> order_;
  std::vector<uint32_t> containers_;
  std::vector<uint32_t> entries_;
  std::vector<uint32_t> starts_;
  std::vector<uint32_t> runs_;  // where the items begin that are read together
  uint64_t total_bytes_ = 0;
  BulkReader reader_;
  Bytes whole_;
};

}  // namespace erfscope
