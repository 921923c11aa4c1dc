// Small sound files of every format and variant: the seeds of the fuzzers and the subjects of the property tests.
#pragma once

#include "builders/named_file.h"

namespace erfscope {

// Of the encrypted archives among them.
inline constexpr std::string_view kExamplePassword = "4711";

Files archive_examples();
Files field_examples();     // GFF3, GFF4, XML
Files resource_examples();  // tables, talk tables, textures, scripts, conversations, plots, saves, manifests
Files model_examples();     // MMH, MSH, PHY, MAO, ANI, their XML sources, NIF, BRF
Files import_examples();    // spreadsheets, patches, the JSON of trees

}  // namespace erfscope
