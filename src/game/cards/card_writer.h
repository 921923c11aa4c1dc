// Puts a card together. A line for a field that the file lacks is left out.
#pragma once

#include "game/cards/card.h"
#include "game/game_lookup.h"

namespace erfscope {

class CardWriter {
 public:
  CardWriter(GameFiles& files, ResourceId shown, const Document& read)
      : game(files), resource(shown), document(read), rows(files, shown), lookup(files, shown) {}

  // Lines go into the last section, which is in the tab and group that were named last.
  CardSection& section(std::string title);
  CardSection& current() { return card.sections.back(); }
  // A section with a list's items. `write` adds an item's line, which can then be removed.
  void list(std::string title, const PlacedField& items, const std::function<void(const PlacedField&)>& write);
  // Offers to add to the last section's list, where the fields of a new item are known.
  void offer_item(std::string label, const PlacedField& items, std::string_view field, std::string_view choices);

  // What these give is valid until the next line.
  CardLine& line(std::string label, std::string text, const PlacedField& field = {});
  CardLine& value(std::string label, const PlacedField& field);
  CardLine& yes_or_no(std::string label, const PlacedField& field);
  CardLine& talk(std::string label, const PlacedField& field);
  CardLine& money(std::string label, const PlacedField& field);
  CardLine& row(std::string label, const PlacedField& field, std::string_view table);
  CardLine& file(std::string label, const PlacedField& field, std::string_view extension);
  // A line that cannot be changed.
  CardLine& named_row(std::string label, int64_t id, std::string_view table, const PlacedField& field = {});
  std::optional<Whereabouts> link_to(std::string_view name);

  GameFiles& game;
  ResourceId resource;
  const Document& document;
  RowNames rows;
  GameLookup lookup;
  Card card;
  std::string tab;
  std::string group;

 private:
  CardLine left_out_;
};

// An edit that asks for its value, and one that has it.
Offer asking_for(Deed deed, std::string owner, std::string subject, std::string value, std::string_view choices = "");
Offer offer_to(std::string label, CardEdit edit, Asking asking = Asking::kNothing, std::string_view choices = "");

}  // namespace erfscope
