// CSV as spreadsheets save it, and the text that they put on the clipboard.
#pragma once

#include "formats/sheet/worksheet.h"

namespace erfscope {

// The separator is the comma, semicolon or tab after the heading ID, unless a first line `sep=;` names it.
Result<Worksheet> read_csv(std::string_view text);

// The apostrophe that keeps a text from running as a formula is taken off again.
Result<Worksheet> read_separated(std::string_view text, char separator, bool is_spaced = false);

}  // namespace erfscope
