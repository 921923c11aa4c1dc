// The tree of a file that is described by layouts.
#pragma once

#include "formats/layout/record_reader.h"
#include "shapes/tree/field.h"

namespace erfscope {

class RecordTree : public Tree {
 public:
  RecordTree(ByteView bytes, const Layouts& layouts) : bytes_(bytes), layouts_(layouts), records_(bytes, layouts) {}

  RecordReader& records() { return records_; }
  void set_root(std::string_view name, const Cells& children);

  // All the numbers of a list of equal items, or of one member of each item. Much quicker than going through nodes.
  Floats numbers(const Field& list, std::string_view member = {}) const;
  // Whether a link, a string index or the name of a file can be at or below the node.
  bool can_refer(const Node& node) const;

  TreeKind kind() const override { return TreeKind::kRecords; }
  Node root() const override { return node_at(root_); }
  std::string note(const Node& node) const override;
  uint64_t node_budget() const override;

 protected:
  // `shift` is how far the item of a list lies behind the one that is stored.
  Node node_at(uint32_t cell_index, uint32_t shift = 0) const;
  const Cell& cell_of(const Node& node) const { return records_.cell(node.handle[0]); }
  Node read_child(const Node& parent, uint32_t index) const override;
  Value read_value(const Node& node) const override;

 private:
  void append_numbers(Floats& out, const Primitive& type, uint32_t offset) const;

  ByteView bytes_;
  const Layouts& layouts_;
  RecordReader records_;
  uint32_t root_ = 0;
  std::vector<uint32_t> repeats_;  // of the root's children, which alone can share a name
};

}  // namespace erfscope
