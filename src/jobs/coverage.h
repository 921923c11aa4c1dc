// What a report about the game holds for, and what it could not take in.
#pragma once

#include "game/finding.h"
#include "game/game_files.h"

namespace erfscope {

// Every job says it in the same words, so that a report lists it once.
std::string describe_unindexed_part(const Workspace& workspace, ResourceId file);

// "the campaign Origins, in English"
std::string describe_playthrough(GameFiles& game);
// Archives whose entries are not known, so that any name may have a copy in them.
void note_unopened_archives(GameFiles& game, Findings& findings);
// The playthrough, those archives, and the mods' files that belong to other campaigns.
void note_what_is_left_out(GameFiles& game, Findings& findings);

}  // namespace erfscope
