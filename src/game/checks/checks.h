// Problems: what to look at before publishing or installing a mod. Each finding says what the player would see, and
// what to do about it.
#pragma once

#include "game/finding.h"
#include "game/game_files.h"

namespace erfscope {

// The checks that look at several files together.
void check_add_ins(GameFiles& game, Findings& findings);
void check_packed_mods(GameFiles& game, Findings& findings);
void check_packages(GameFiles& game, Findings& findings);
void check_character_creator(GameFiles& game, Findings& findings);
void check_tables(GameFiles& game, Findings& findings);
void check_strings(GameFiles& game, Findings& findings);
void check_plots(GameFiles& game, Findings& findings);

// Those of one file.
void check_dazip(GameFiles& game, uint32_t package, Findings& findings);
void check_manifest(GameFiles& game, ResourceId resource, const Document& document, Findings& findings);
void check_save(GameFiles& game, ResourceId resource, const Document& document, Findings& findings);

// It is added with the effect that is usual for its kind.
Finding& add_problem(Findings& findings, Severity severity, FindingKind kind, ResourceId resource, std::string text,
                     std::string_view advice);

}  // namespace erfscope
