// The data of a GFF4 file as a lazy tree.
#pragma once

#include <deque>

#include "formats/gff/gff4_file.h"
#include "formats/gff/pointer_tree.h"

namespace erfscope {

class Gff4Tree final : public PointerTree {
 public:
  Gff4Tree(Gff4File file, std::shared_ptr<Survey> survey);

  const Gff4File& file() const { return file_; }
  void describe_field(uint32_t label, std::string_view name, Role role);

  TreeKind kind() const override { return TreeKind::kGff4; }
  Node root() const override;
  std::optional<uint32_t> index_of(const Node& parent, uint32_t id) const override;
  std::string note(const Node& node) const override;
  Node follow(const Node& node) const override;
  Keeping keeping(Trail trail) const override;
  void write_header(Json& json) const override;
  uint32_t origin() const override { return file_.data_offset; }
  std::vector<ByteRange> frame() const override;

  // Where a node's pointers have led.
  struct Cell {
    uint32_t position = kGffNull;
    TypeWord word;
    uint32_t flags = 0;
  };
  static constexpr uint32_t kPointsAtString = 1;  // the cell is the pointer of a V4.0 generic slot
  static constexpr uint32_t kTalkText = 2;        // 0 may mean "none"
  static Cell cell_of(const Node& node) { return {node.handle[0], {node.handle[1]}, node.handle[2]}; }
  // Where a child of a struct or a list begins, before any pointer.
  Cell declared_cell(const Node& parent, uint32_t index) const;

 private:
  Node read_child(const Node& parent, uint32_t index) const override;
  Value read_value(const Node& node) const override;

  void settle(Node& node, const Cell& cell, uint32_t declaration) const;
  bool settle_number(Node& node, const Cell& cell) const;
  Status resolve(Node& node, Cell cell, std::optional<uint32_t> declaration) const;
  Result<bool> follow_pointer(Node& node, Cell& cell) const;
  Status resolve_list(Node& node, Cell& cell) const;
  Status resolve_struct(Node& node, const Cell& cell) const;
  Status resolve_plain(Node& node, const Cell& cell) const;
  Status resolve_string(Node& node, const Cell& cell) const;
  Result<const Gff4Template*> template_of(TypeWord word) const;
  Result<uint32_t> stride_of(TypeWord item) const;
  uint32_t item_position(const Node& list, uint32_t index) const;
  uint32_t absolute(uint32_t pointer) const;
  Value read_string(const Node& node) const;

  Gff4File file_;
  std::deque<std::string> names_;
  std::unordered_multimap<uint32_t, Gff4Field*> fields_by_label_;
  // Items of varying size are found by counting, so the last one is remembered.
  struct Bookmark {
    uint32_t list = kGffNull, index = 0, position = 0;
  };
  mutable Bookmark bookmark_;
};

}  // namespace erfscope
