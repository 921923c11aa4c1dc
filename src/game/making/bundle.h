// New files that belong together, such as a save's slot or a fix. They are a hidden ZIP, which a host writes as it is
// or extracts into a folder.
#pragma once

#include "game/game_files.h"

namespace erfscope {

struct NewFile {
  std::string path;
  SourcePtr content;
};

// The host removes the file `id` when it has done with it.
Result<ResourceId> make_bundle(GameFiles& game, uint32_t id, std::string name, const std::vector<NewFile>& files);

}  // namespace erfscope
