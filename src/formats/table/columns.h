// What is known about the columns of tables. A GDA stores only the hash of each name.
#pragma once

#include <string_view>

#include "shapes/table/table.h"

namespace erfscope {

// The CRC-32 of the name in lower case, as UTF-16LE.
uint32_t gda_column_hash(std::string_view name);
// From data/gda-columns.txt. Empty for a hash that none of those names has.
std::string_view gda_column_name(uint32_t hash);

// Without letter case, and whether or not the name is one that Erfscope knows.
std::optional<uint32_t> find_column(const Table& table, std::string_view name);

// What a column of this name and type is likely to hold.
Role column_role(const Column& column);

// From data/gda-help.tsv.
struct ColumnGuide {
  std::string_view help;
  std::string_view meanings;  // "0=none;1=small", or for a bit field "&1=this;&2=that"

  // Empty where there is nothing to add to the value.
  std::string spell_out(const Value& value) const;
};

// One for each column. A table is known by its file's name, or by a column that only it has.
std::vector<ColumnGuide> guides_for(std::string_view file_name, const std::vector<Column>& columns);

}  // namespace erfscope
