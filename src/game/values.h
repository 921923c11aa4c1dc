// Every value of a document, in the shape that people know it by: a table's cells, a tree's fields, a text's lines.
// Those of a compiled script are its source's.
#pragma once

#include "formats/document.h"
#include "shapes/diff.h"

namespace erfscope {

struct HeldValue {
  Value value;
  Role role = Role::kPlain;
  std::string_view type;

  // One of these three says where it is.
  Trail trail;
  const Table* table = nullptr;
  uint32_t line = 0;
  uint32_t row = 0;
  uint32_t column = 0;

  // The field or column. An item of a list, or a part of a talk string, goes by its parent's.
  const Node* named_node() const;
  std::string_view name() const;
  Spot spot() const;
  std::string label() const;
};

// Whether its table, and not its tree, is what it holds.
bool is_tabular(const Document& document);

Status for_each_value(const Document& document, const std::function<void(const HeldValue&)>& visit,
                      const std::function<bool(uint32_t row)>& is_wanted_row = {});

}  // namespace erfscope
