// A resource in a player's words. Each line keeps its field and its edits, so a card is an editor too.
#pragma once

#include "game/meanings/row_names.h"
#include "game/saves/card_edit.h"

namespace erfscope {

// What an edit still needs from the user.
enum class Asking : uint8_t { kNothing, kText, kFile };

struct Offer {
  std::string label;
  CardEdit edit;  // with the value as it is now
  Asking asking = Asking::kNothing;
  std::string choices;  // see choices.h
};

struct CardLine {
  std::string label;
  std::string text;
  std::string note;
  std::string field;
  std::optional<Whereabouts> link;  // the row or the file that it names
  std::optional<Offer> change;      // of its text, or of `is_on`
  std::vector<Offer> offers;
  std::optional<bool> is_on;
};

struct CardSection {
  std::string tab;
  std::string group;  // a member of the party, or an item
  std::string title;
  std::string note;
  bool is_folded = false;
  ResourceId address;  // of the fields
  std::vector<CardLine> lines;
  std::vector<Offer> offers;
};

struct Card {
  std::string title;
  std::string description;
  std::optional<ResourceId> picture;
  std::vector<std::string> tabs;
  std::vector<CardSection> sections;
  std::optional<ResourceId> face;  // of a save
};

struct CardQuery {
  std::optional<std::string> tab;  // without it, all of them. A tab that it lacks means the first
  std::string filter;              // of a save's plots
};

bool has_card(const Document& document);
// Of a file that has only a summary, that.
Result<Card> card_of(GameFiles& game, ResourceId resource, const CardQuery& query = {});

// `source` is the item or the face that an edit takes, if its value does not name an open one.
Result<EditPlan> plan_card_edit(GameFiles& game, ResourceId resource, const CardEdit& edit,
                                std::optional<ResourceId> source = {});
// As one step of undo. It gives the warnings.
Result<std::vector<std::string>> apply_card_edit(GameFiles& game, ResourceId resource, const CardEdit& edit,
                                                 std::optional<ResourceId> source = {});

}  // namespace erfscope
