#pragma once

#include "formats/nif/nif_tree.h"
#include "shapes/scene/scene.h"

namespace erfscope {

std::shared_ptr<const SceneSource> nif_scene(std::shared_ptr<const NifTree> tree);

}  // namespace erfscope
