// Tables as text for spreadsheets. Text that a spreadsheet would run as a formula gets an apostrophe in front.
#pragma once

#include "base/result.h"
#include "shapes/table/table.h"

namespace erfscope {

// With a header row and CRLF, and with the byte-order mark that makes Excel read UTF-8.
// The types make a second row, as ExcelProcessor takes it.
Result<std::string> to_csv(const Table& table, bool with_types = false);

bool runs_as_formula(std::string_view text);

// Both ends are part of it. What lies outside the table is left out.
struct CellRange {
  uint32_t top = 0;
  uint32_t left = 0;
  uint32_t bottom = UINT32_MAX;
  uint32_t right = UINT32_MAX;
};

// Tab-separated, for the clipboard.
Result<std::string> to_clipboard_text(const Table& table, const CellRange& range, bool with_header);

}  // namespace erfscope
