// Writes a scene as binary glTF 2.0.
#pragma once

#include "shapes/scene/scene.h"

namespace erfscope {

// Nodes keep their numbers. One more, the last, holds them all and turns Z up into glTF's Y up.
Bytes write_glb(const Scene& scene, std::string_view name);

}  // namespace erfscope
