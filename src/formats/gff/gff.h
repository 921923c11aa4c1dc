// BioWare's Generic File Format. V3 and V4 share only the name: see gff3_tree.h and gff4_file.h.
#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kGff3Format;
extern const Format kGff4Format;

// Whether the document is a GFF4 of this content type, with data to read.
bool is_gff4(const Document& document, std::string_view content_type);

// Lets a format that is built on GFF4 say what a label means. An empty name keeps the usual one.
void describe_gff4_field(Document& document, uint32_t label, std::string_view name, Role role);

}  // namespace erfscope
