// What a player would say has changed between two saves.
#pragma once

#include "game/game_files.h"

namespace erfscope {

// A sentence for the whole, and then one for each change. Nothing unless both are saves of Origins.
std::vector<std::string> compare_saves(GameFiles& game, ResourceId asker, const Document& before,
                                       const Document& after);

}  // namespace erfscope
