// The named records of a BRF.
#pragma once

#include <vector>

#include "formats/document.h"
#include "shapes/scene/scene.h"
#include "shapes/tree/field.h"

namespace erfscope {

struct BrfRecord : SceneRecord {  // its kind is the tag of its collection
  Field field;
};

// In file order.
std::vector<BrfRecord> brf_records(const Tree& tree);

// A row for each record.
std::shared_ptr<const Table> brf_table(std::vector<BrfRecord> records);

// The file of a texture that a material names; empty for an unused slot.
std::string texture_file(const Field& name);

}  // namespace erfscope
