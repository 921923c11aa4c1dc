// A tree for formats that have to be parsed from end to end: the reader adds nodes as it goes.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include "shapes/tree/tree.h"

namespace erfscope {

class BuiltTree final : public Tree {
 public:
  using Id = uint32_t;
  static constexpr Id kRoot = 0;

  // Of a Node, these are used: name, type, kind, role, line, record and data. Its texts are copied.
  explicit BuiltTree(const Node& root);
  Id add(Id parent, const Node& node, Value value = {});

  Node root() const override { return node_at(kRoot); }
  uint64_t node_budget() const override { return nodes_.size(); }

 private:
  using TextId = uint32_t;
  struct Stored {
    TextId name;
    TextId type;
    NodeKind kind;
    Role role;
    uint32_t index;
    uint32_t repeat;
    uint32_t line;
    ByteRange record;
    ByteRange data;
    Value value;
    std::vector<Id> children;
  };

  Node read_child(const Node& parent, uint32_t index) const override;
  Value read_value(const Node& node) const override;
  Node node_at(Id id) const;
  TextId intern(std::string_view text);
  uint32_t count_repeat(Id parent, TextId name);

  std::deque<Stored> nodes_;
  std::deque<std::string> texts_;
  std::unordered_map<std::string_view, TextId> text_ids_;
  std::unordered_map<uint64_t, uint32_t> repeats_;  // by parent and name, for crowded structs only
};

}  // namespace erfscope
