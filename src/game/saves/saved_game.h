// A save of Origins as a party, its things and its story.
#pragma once

#include "formats/save/labels.h"
#include "game/game_lookup.h"
#include "game/meanings/items.h"
#include "shapes/tree/placed_field.h"

namespace erfscope {

// Whether the document is the state of a save whose layout is known.
bool is_origins_save(const Document& document);
Status check_origins_save(const Document& document);

struct StatRule {
  int64_t id = 0;
  std::string_view name;
  int64_t lowest = 0;
  int64_t highest = 0;
};

// The stats that players know, with the ranges of the base game.
std::span<const StatRule> stat_rules();
const StatRule* stat_rule(int64_t id);

struct AbilityList {
  uint32_t label = 0;
  std::string_view kind;
  std::string_view title;
};

// In the order of the game's numbers for their kinds, from 1.
inline constexpr auto kAbilityLists = std::to_array<AbilityList>({
    {saved::kTalents, "talent", "Talents"},
    {saved::kSpells, "spell", "Spells"},
    {saved::kSkills, "skill", "Skills"},
});

// "talent", "spell", "skill" or "item". Empty where it is not known.
std::string_view kind_of_ability(const RowNames& rows, int64_t ability);
// Classes, specialisations and traits, which the game keeps as abilities.
bool is_hidden_ability(const RowNames& rows, int64_t ability);

struct PartyMember {
  PlacedField field;
  std::string name;
  bool is_hero = false;
  std::optional<std::pair<int64_t, double>> supposed;  // a stat and the base that it is about to get

  // Absent ones count as 0.
  PlacedField stat(int64_t id) const;
  double base(int64_t id) const;
  double total(int64_t id) const;
};

// The item of a list that has a number, itself or in one of its fields.
PlacedField find_number(const PlacedField& list, int64_t number, std::optional<uint32_t> label = {});

class SavedGame {
 public:
  SavedGame(GameFiles& game, ResourceId resource, const Document& document)
      : root(*document.tree), party(root[saved::kParty]), rows(game, resource), lookup(game, resource) {}

  PartyMember hero();
  // The hero first.
  std::vector<PartyMember> members();
  // By name, template, tag or the path of its field. Without any, the hero.
  Result<PartyMember> member(std::string_view name);
  // Also those who have an opinion and stand in an area.
  std::vector<PartyMember> approvers();
  PlacedField approval_of(const PartyMember& member) const;

  DocumentPtr template_of(const Field& item);
  std::string name_of_item(const Field& item);
  // While its own lists are empty, the game keeps those of its template.
  std::vector<ItemProperty> properties_of(const Field& item);

  PlacedField root;
  PlacedField party;
  RowNames rows;
  GameLookup lookup;

 private:
  PartyMember member_at(const PlacedField& creature);
};

// Of the plot's entry.
std::vector<uint32_t> set_flags(const Field& plot);

// The counter of the objects' ids, and every id that is in use with the number of objects that have it.
PlacedField object_id_counter(const PlacedField& root);
Result<std::map<int64_t, uint32_t>> object_ids(const Tree& tree);

}  // namespace erfscope
