// Binds the tracks of animation clips to a model's nodes.
#pragma once

#include "formats/model/hierarchy.h"
#include "formats/scene_parts.h"

namespace erfscope {

class ClipBinder {
 public:
  explicit ClipBinder(const std::vector<ModelNode>& nodes);

  // By the node's exports; failing that, by `<node>_rotation` or `<node>_translation`.
  Index node_of(const Track& track) const;
  Clip bind(std::string_view name, const CurveSet& curves) const;

 private:
  const std::vector<ModelNode>& nodes_;
  NameTable exports_;
  NameTable names_;
};

// Adds the chosen clip and, unless very many are open, every other that moves the model.
void add_clips(Scene& scene, const std::vector<ModelNode>& nodes, Lookup& lookup, const SceneOptions& options);

}  // namespace erfscope
