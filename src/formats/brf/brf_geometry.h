// Adds a BRF's meshes, bodies and skeletons to a scene.
#pragma once

#include "formats/brf/brf_records.h"
#include "formats/layout/record_tree.h"

namespace erfscope {

void add_mesh(Scene& scene, const RecordTree& tree, const BrfRecord& mesh, Index material);
void add_body(Scene& scene, const RecordTree& tree, const BrfRecord& body);
void add_skeleton(Scene& scene, const BrfRecord& skeleton);

}  // namespace erfscope
