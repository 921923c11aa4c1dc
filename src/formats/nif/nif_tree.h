// A NIF's blocks by their links. A block is shown below the first ref that reaches it; other refs and pointers link
// there.
#pragma once

#include <deque>

#include "base/report.h"
#include "formats/layout/record_tree.h"

namespace erfscope {

const Layouts& nif_layouts();

class NifTree final : public RecordTree {
 public:
  explicit NifTree(ByteView bytes) : RecordTree(bytes, nif_layouts()) {}

  // The text stays as long as the tree.
  std::string_view keep(std::string text) { return kept_.emplace_back(std::move(text)); }
  void set_strings(const Field& table);
  void add_block(Cell block);
  // Gives each block its place, starting from the refs in `roots`. Returns those that nothing reaches.
  Cells link_blocks(const Cells& roots, Diagnostics& diagnostics);

  uint32_t block_count() const { return static_cast<uint32_t>(blocks_.size()); }
  Field block(uint32_t number) const { return {*this, node_at(blocks_[number].cell)}; }
  // Nothing for a field that is no block, such as an empty ref.
  std::optional<uint32_t> number_of(const Field& field) const;
  // Visits the blocks and the fields that can refer to something.
  void visit_references(const Node& start, const std::function<void(Trail)>& visit) const;

  std::string note(const Node& node) const override;
  Node follow(const Node& node) const override;

 private:
  struct Ref {
    uint32_t offset;
    uint32_t target;
  };
  struct Block {
    uint32_t cell = 0;
    std::optional<uint32_t> owner;  // the offset of the ref that shows it
    bool is_referred_to = false;
    std::vector<Ref> refs;
  };

  Node read_child(const Node& parent, uint32_t index) const override;
  Value read_value(const Node& node) const override;
  Primitive::Use use_of(const Node& node) const;
  int64_t stored_number(const Node& node) const { return to_integer(RecordTree::read_value(node)).value_or(-1); }
  std::vector<Ref> collect_refs(uint32_t cell, std::string_view holder, Diagnostics& diagnostics);
  void claim(std::vector<Ref> refs);

  std::deque<std::string> kept_;
  std::vector<std::string> strings_;
  std::vector<Block> blocks_;
  bool is_linked_ = false;
};

// "20.2.0.7"
std::string dotted_version(uint32_t version);

}  // namespace erfscope
