#pragma once

#include "formats/document.h"
#include "shapes/scene/scene.h"

namespace erfscope {

struct ExportedScene {
  Bytes glb;
  Scene scene;  // see its `missing` and `diagnostics` for what the GLB lacks
};

// Fails, with the reason, for a document that has nothing to draw.
Result<ExportedScene> export_glb(const Document& document, Lookup& lookup, const SceneOptions& options = {});

}  // namespace erfscope
