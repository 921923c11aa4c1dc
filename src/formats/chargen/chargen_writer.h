// One chargenmorphcfg.xml with the choices of several.
#pragma once

#include "formats/chargen/chargen.h"

namespace erfscope {

// The first list, with the entries of the others that it lacks, and then those `files`. Nothing is removed or moved.
Result<Bytes> merge_creator_lists(const std::vector<DocumentPtr>& lists, const std::vector<std::string>& files = {});

// Whether a file's name is that of a hair, a beard, a head or a tint, by BioWare's conventions.
bool is_creator_file(std::string_view name);

}  // namespace erfscope
