#pragma once

#include "formats/layout/record_tree.h"
#include "shapes/scene/scene.h"

namespace erfscope {

// All of a file's meshes, bodies and skeletons, or the one that is chosen.
std::shared_ptr<const SceneSource> brf_scene(std::shared_ptr<const RecordTree> tree);

}  // namespace erfscope
