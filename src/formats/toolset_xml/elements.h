// Reads the XML sources that the toolset compiles into models and animations.
#pragma once

#include <optional>
#include <string>

#include "formats/document.h"
#include "shapes/tree/field.h"

namespace erfscope {

// Whether the document is XML with this root element, or is named `*.<extension>.xml` and misspells it.
bool is_toolset_xml(const Document& document, std::string_view root, std::string_view extension);

// The root element, and its path.
Field toolset_root(const Document& document);
std::string child_path(std::string_view path, const Field& parent, const Field& child);

// An element's text and CDATA sections, without the comments between them.
std::string element_text(const Field& element);

// True, False, 1 or 0, in any letter case.
std::optional<bool> parse_truth(std::string_view word);

// Forgiving, because the check has already named what is wrong: it takes commas as decimal points or as separators,
// and a word that is no number as 0.
Floats parse_numbers(std::string_view text);

// How many letters apart two names are, without letter case. Nothing if one is no likely slip for the other.
std::optional<size_t> slip_distance(std::string_view written, std::string_view known);

}  // namespace erfscope
