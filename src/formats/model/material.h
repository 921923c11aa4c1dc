// MAO: a shader's name and its textures, as XML or as GFF4.
#pragma once

#include "formats/scene_parts.h"

namespace erfscope {

bool is_material(const Document& document);

// Adds its facts, and its textures as references.
void describe_material(Document& document);

// `file` may be null, which gives a plain material.
Material load_material(std::string_view name, const Document* file, SceneParts& parts);

}  // namespace erfscope
