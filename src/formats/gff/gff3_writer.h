// Writes GFF V3.2 and V3.3 as the toolset does: no gaps, no sharing, and a struct's lists after its other fields.
#pragma once

#include "formats/gff/languages.h"
#include "shapes/tree/branch.h"

namespace erfscope {

struct Gff3Header {
  std::string version = "V3.2";
  TextPages pages;
};

// The root's name is the content type.
Result<Bytes> write_gff3(const Branch& root, const Gff3Header& header);

// "struct 3" has 3, and a plain "struct" none.
std::optional<uint32_t> gff3_struct_id(std::string_view type);

}  // namespace erfscope
