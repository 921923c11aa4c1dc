// Documents in words, with what the other open files can add: talk-table texts, names of plot flags.
#pragma once

#include "formats/document.h"
#include "shapes/summary/summary.h"

namespace erfscope {

// The document has a summary.
Summary full_summary(const Document& document, Lookup& lookup);

bool has_plain_text(const Document& document);
// The best that it has: a conversation's outline, a summary, a talk table's strings, or its own text.
Result<std::string> to_plain_text(const Document& document, Lookup& lookup);

}  // namespace erfscope
