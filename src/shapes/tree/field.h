// Reads a tree the way that a format's description speaks: `root[kPartyList][kMoney].integer()`.
// Every field is optional: what is absent, broken or of another type gives nothing, never an error.
#pragma once

#include <optional>
#include <string>

#include "shapes/tree/tree.h"

namespace erfscope {

class Field {
 public:
  Field() = default;
  explicit Field(const Tree& tree) : tree_(&tree), node_(tree.root()) {}
  Field(const Tree& tree, const Node& node);

  explicit operator bool() const { return tree_ != nullptr; }
  const Node& node() const { return node_; }
  std::string_view tag() const { return node_.type; }
  // Links are followed. Code that descends on its own skips these, or it may never end.
  bool is_link() const { return is_link_; }

  Field operator[](uint32_t id) const;
  Field operator[](std::string_view name) const;  // without letter case
  Field at(uint32_t index) const;
  uint32_t size() const { return node_.size; }

  Value value() const;
  std::string text() const;
  std::optional<int64_t> integer() const { return to_integer(value()); }
  std::optional<double> number() const { return to_number(value()); }
  Floats floats() const;
  ByteView bytes() const;
  std::optional<uint32_t> talk_id() const;  // of a talk string that has one

  struct Iterator {
    const Field* parent;
    uint32_t index;
    Field operator*() const { return parent->at(index); }
    void operator++() { ++index; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size()}; }

 private:
  const Tree* tree_ = nullptr;
  Node node_;
  bool is_link_ = false;
};

}  // namespace erfscope
