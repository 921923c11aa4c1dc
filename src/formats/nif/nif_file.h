// Reads the container: header, blocks and footer.
#pragma once

#include "formats/document.h"
#include "formats/nif/nif_tree.h"

namespace erfscope {

enum class NifStatus : uint8_t { kFallout, kWrongSize, kDamaged, kOtherVersion };

struct NifFile {
  std::shared_ptr<NifTree> tree;
  NifStatus status = NifStatus::kFallout;
  std::string version;                        // "20.2.0.7, user version 11, BS version 34"
  std::vector<std::string_view> block_types;  // by block, where the header has them
};

NifFile read_nif_file(ByteView bytes, Diagnostics& diagnostics);

}  // namespace erfscope
