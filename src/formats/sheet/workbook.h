// Excel's workbooks. A formula counts as the value that was saved with it, and formatting is left out.
#pragma once

#include <functional>

#include "formats/registry.h"
#include "formats/sheet/worksheet.h"

namespace erfscope {

// An .xls. Its table is its first worksheet.
extern const Format kWorkbookFormat;

// Excel 97 to 2003: records of BIFF8. FreeXL would do, but it reads a formula as an empty cell without a word.
Result<Worksheets> read_xls(ByteView file);

// Excel 2007 and later: a ZIP of XML files.
using ReadPart = std::function<Result<Bytes>(std::string_view path)>;
Result<Worksheets> read_xlsx(const ReadPart& read_part);

}  // namespace erfscope
