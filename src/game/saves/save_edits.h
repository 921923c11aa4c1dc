// Changes to a save that keep what the game relies on. None of them has been tried in the game itself.
#pragma once

#include "game/saves/card_edit.h"
#include "game/saves/saved_game.h"

namespace erfscope {

Status plan_member_edit(SavedGame& save, const CardEdit& edit, EditPlan& plan);
Status plan_item_edit(SavedGame& save, const CardEdit& edit, EditPlan& plan);
Status plan_gift(SavedGame& save, const Tree& tree, const Document& item, EditPlan& plan);
Status plan_flag(SavedGame& save, const CardEdit& edit, EditPlan& plan);
Status plan_dropped_add_in(SavedGame& save, std::string_view uid, EditPlan& plan);
Status plan_face(SavedGame& save, const Document& face, EditPlan& plan);

// "elf female", by the name of its head's model. Empty where that does not tell.
std::string people_of_face(const Field& face);

}  // namespace erfscope
