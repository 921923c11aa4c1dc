// A GFF from the JSON that tree_to_json() has made of one, with the `header` that its tree has added.
#pragma once

#include "formats/gff/gff3_writer.h"
#include "formats/gff/gff4_file.h"
#include "text/json.h"

namespace erfscope {

void write_gff3_header(Json& json, const TextPages& pages);
void write_gff4_header(Json& json, const Gff4File& file);

Result<Bytes> gff_from_json(std::string_view text);

}  // namespace erfscope
