// Makes a table of a worksheet, as the toolset's ExcelProcessor does: a row of names that begins with ID, a row of
// types, and then the data. What stands above the names, empty rows and comment columns are left out.
#pragma once

#include <functional>

#include "formats/sheet/worksheet.h"

namespace erfscope {

// By ColumnType, and then one more.
enum class SheetType : uint8_t { kString, kInt, kFloat, kBool, kResource, kComment };

struct SheetColumn {
  std::string name;
  std::optional<SheetType> type;
  SheetType guess = SheetType::kString;  // from its cells, to offer to someone who is asked
};

struct CellFault {
  std::string cell;  // "B7"; empty for the sheet as a whole
  std::string message;
};

struct ImportedSheet {
  std::vector<SheetColumn> columns;
  Grid grid;  // by id, without the comments. It is complete only without faults
  std::vector<CellFault> faults;
  size_t fault_count = 0;

  // The first few faults.
  Status check() const;
};

struct SheetTypes {
  std::vector<SheetType> given;                                   // by a user, one for each named column
  std::function<std::optional<ColumnType>(uint32_t hash)> known;  // for a sheet without a row of types
};

ImportedSheet import_table(const Worksheet& sheet, const SheetTypes& types);

// The columns ID and Text, or else the first two.
ImportedSheet import_strings(const Worksheet& sheet);

// With its row labels as ID, unless it has that column.
Worksheet worksheet_of_2da(const Table& table);

// From data/gda-layouts.tsv.
std::optional<ColumnType> built_in_column_type(std::string_view table, uint32_t hash);

}  // namespace erfscope
