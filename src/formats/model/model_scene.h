// Puts a model together from its files. The sources point into their documents.
#pragma once

#include "formats/document.h"

namespace erfscope {

// Of an MMH or an .mmh.xml. Of a PHY too, whose shapes are shown on the model of the same name if that is open.
std::shared_ptr<const SceneSource> model_scene(const Document& document);
// Of an MSH: every chunk, without materials.
std::shared_ptr<const SceneSource> mesh_scene(const Document& document);

}  // namespace erfscope
