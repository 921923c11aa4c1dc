// Writes a changed table as the kind of file that it was read from.
#pragma once

#include "formats/document.h"
#include "shapes/table/grid.h"

namespace erfscope {

bool can_write_table(const Document& document);

// Its cells, with the types that they are edited by.
Result<Grid> editable_grid(const Document& document);
std::vector<Column> editable_columns(const Document& document);

// What is written has been read back.
Result<Bytes> write_table(const Document& original, const Grid& grid);

// A new GDA V0.2.
Result<Bytes> write_gda(const Grid& grid);

// Fails unless the bytes read as a table with the grid's cells.
Status check_reads_as(const Grid& grid, const ReadOptions& options, ByteView written);

// "0x1A2B3C4D" stands for a column whose name is not known.
Result<Column> named_column(std::string_view name, ColumnType type);

}  // namespace erfscope
