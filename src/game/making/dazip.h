// Puts a mod's folder together as a DAZIP.
#pragma once

#include "formats/addin/manifest_writer.h"
#include "game/game_files.h"

namespace erfscope {

// What the folder's manifest says, or else its name.
Result<AddInForm> dazip_form(GameFiles& game, std::string_view folder);

// Opens it as a hidden file with the id. The folder may be laid out as a DAZIP, as its Contents, as an add-in, or as
// files for override. A package that the updater would refuse is not made.
Result<ResourceId> assemble_dazip(GameFiles& game, uint32_t id, std::string_view folder, AddInForm form,
                                  int64_t seconds_since_1970);

}  // namespace erfscope
