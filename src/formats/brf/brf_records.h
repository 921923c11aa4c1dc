// The named records of a BRF.
#pragma once

#include <vector>

#include "formats/document.h"
#include "shapes/scene/scene.h"
#include "shapes/tree/field.h"

namespace erfscope {

enum class BrfKind : uint8_t { kMesh, kTexture, kShader, kMaterial, kSkeleton, kAnimation, kBody, kOther };

struct BrfRecord : SceneRecord {  // its collection is the tag in the file
  BrfKind kind = BrfKind::kOther;
  Field field;
};

// In file order.
std::vector<BrfRecord> brf_records(const Tree& tree);

// A row for each record.
std::shared_ptr<const Table> brf_table(std::vector<BrfRecord> records);

// The file of a texture that a material names; empty for an unused slot.
std::string texture_file(const Field& name);

}  // namespace erfscope
