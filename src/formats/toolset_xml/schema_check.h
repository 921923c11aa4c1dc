// Checks an XML source against its schema. The schemas were inferred from files, so what does no harm is a note.
#pragma once

#include <functional>

#include "formats/document.h"
#include "formats/toolset_xml/schema.h"
#include "shapes/tree/field.h"

namespace erfscope {

// Adds "line 12: ..." to a document's diagnostics.
void report_at_line(Document& document, Severity severity, uint32_t line, std::string_view path,
                    std::string_view message);

// For rules that a schema cannot state. It is called for each element, in order, with the name that it was taken for.
using ElementRule = std::function<void(std::string_view name, const Field& element, const std::string& path)>;

void check_source(Document& document, const Schema& schema, const ElementRule& rule);

}  // namespace erfscope
