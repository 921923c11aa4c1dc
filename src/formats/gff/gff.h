// BioWare's Generic File Format. V3 and V4 share only the name: see gff3_tree.h and gff4_file.h.
#pragma once

#include "formats/registry.h"

namespace erfscope {

extern const Format kGff3Format;
extern const Format kGff4Format;

// Whether the document is a GFF4 of this content type, with data to read.
bool is_gff4(const Document& document, std::string_view content_type);

// Where a file's values can lie, and how they can be stored.
struct RawValues {
  ByteView all;
  ByteView texts;
  bool may_have_utf16 = true;
  bool may_be_big_endian = true;
};

// From the header alone. It leaves out the labels and templates, with which nearly any word would be found.
std::optional<RawValues> raw_values_of_gff(ByteView bytes);

// Lets a format that is built on GFF4 say what a label means. An empty name keeps the usual one.
void describe_gff4_field(Document& document, uint32_t label, std::string_view name, Role role);

}  // namespace erfscope
