// The table shape: typed columns, and rows that are read when they are looked at.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shapes/value.h"

namespace erfscope {

// In the order that a GDA numbers them.
enum class ColumnType : uint8_t { kString, kInt, kFloat, kBool, kResource, kUntyped };

struct Column {
  std::string name;
  ColumnType type = ColumnType::kUntyped;
  Role role = Role::kPlain;
  std::string help;              // what the column is for, where that is known
  std::optional<uint32_t> hash;  // of a GDA column, which stores no name
  bool is_unsigned = false;
};

// Column 0 identifies a row.
class Table {
 public:
  virtual ~Table() = default;

  virtual const std::vector<Column>& columns() const = 0;
  virtual uint32_t row_count() const = 0;
  virtual Value cell(uint32_t row, uint32_t column) const = 0;
  // An enumeration or bit field, spelled out.
  virtual std::string note(uint32_t /*row*/, uint32_t /*column*/) const { return {}; }
  // The cell's path in the document's tree; empty where there is none.
  virtual std::string field_path(uint32_t /*row*/, uint32_t /*column*/) const { return {}; }
};

}  // namespace erfscope
