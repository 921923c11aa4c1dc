// A card for each kind of resource.
#pragma once

#include "game/cards/card_writer.h"

namespace erfscope {

class SavedGame;

void write_item(CardWriter& out, const PlacedField& item);
void write_creature(CardWriter& out, const PlacedField& root);
void write_placeable(CardWriter& out, const PlacedField& root);
void write_merchant(CardWriter& out, const PlacedField& root);
void write_area(CardWriter& out, const PlacedField& root);
void write_face(CardWriter& out, const PlacedField& root);

void write_save(CardWriter& out, const CardQuery& query);
void write_party(CardWriter& out, SavedGame& save);
void write_inventory(CardWriter& out, SavedGame& save);
void write_quests(CardWriter& out, SavedGame& save, const CardQuery& query);

}  // namespace erfscope
