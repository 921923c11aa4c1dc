// Follows a layout through the bytes, and notes where each member lies. Values are decoded when they are looked at.
#pragma once

#include <optional>
#include <vector>

#include "base/reader.h"
#include "formats/layout/layout.h"
#include "shapes/tree/tree.h"

namespace erfscope {

struct Cell {
  std::string_view name;
  std::string_view type;
  NodeKind kind = NodeKind::kStruct;
  const Member* member = nullptr;
  ByteRange record;  // a count or a length
  ByteRange data;
  uint32_t first = 0;  // child, among the stored cells; of a broken cell, its fault
  uint32_t count = 0;
  uint32_t stride = 0;  // of a list of equal items, which stores only the first: a million vertices take one cell
  std::optional<uint32_t> number;  // a format's own number for a record

  const Primitive* primitive() const { return member != nullptr ? member->primitive : nullptr; }
};
using Cells = std::vector<Cell>;

class RecordReader {
 public:
  RecordReader(ByteView bytes, const Layouts& layouts);

  // Appends a record's members to `out`. After a fault they end in a broken cell, and what came before is kept.
  Status read(const RecordLayout& layout, Reader& in, Cells& out);
  // Members that the conditions of every record can see.
  void set_globals(Cells globals) { globals_ = std::move(globals); }

  // A struct or list of these children, which spans their bytes.
  Cell group(std::string_view name, std::string_view type, const Cells& children, NodeKind kind = NodeKind::kStruct);
  uint32_t store(const Cell& cell);
  Cell broken(std::string_view name, uint64_t offset, const Error& error);

  const Cell& cell(uint32_t index) const { return cells_[index]; }
  const std::string& fault(const Cell& cell) const { return faults_[cell.first]; }
  // An unsigned number of up to four bytes.
  uint32_t number_at(uint32_t offset, uint32_t width) const;

 private:
  Status read_members(const RecordLayout& layout, Reader& in, Cells& out);
  Status read_member(const Member& member, Reader& in, Cell& cell);
  Status read_list(const Member& member, Reader& in, Cell& list);
  Status read_item(const Member& member, Reader& in, Cell& cell);
  Status read_text(const Primitive& type, Reader& in, Cell& cell);
  Result<uint64_t> read_count(std::string_view count, Reader& in);
  bool holds(std::string_view condition, const Reader& in);
  bool holds_term(std::string_view term, const Reader& in);
  uint64_t value_of(std::string_view name);
  void note_decision(uint64_t offset) { decided_until_ = std::max(decided_until_, offset + 1); }

  ByteView bytes_;
  const Layouts& layouts_;
  Cells cells_;
  Cells globals_;
  std::vector<const Cells*> open_;  // the records being read, outermost first
  std::vector<std::string> faults_;
  uint64_t decided_until_ = 0;  // no byte from here on has decided a size or a condition
  uint64_t budget_;
};

}  // namespace erfscope
