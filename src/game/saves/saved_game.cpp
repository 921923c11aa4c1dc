#include "game/saves/saved_game.h"

#include "formats/gff/gff.h"
#include "game/meanings/wording.h"

namespace erfscope {
namespace {

constexpr auto kStatRules = std::to_array<StatRule>({
    {1, "Strength", 0, 1000},
    {2, "Dexterity", 0, 1000},
    {saved::kWillpowerStat, "Willpower", 0, 1000},
    {4, "Magic", 0, 1000},
    {5, "Cunning", 0, 1000},
    {saved::kConstitutionStat, "Constitution", 0, 1000},
    {saved::kHealthStat, "Health", 1, 9999},
    {saved::kManaStat, "Mana or stamina", 0, 9999},
    {saved::kLevelStat, "Level", 0, 99},
    {saved::kExperienceStat, "Experience", 0, 186'001},
    {34, "Attribute points", 0, 100},
    {35, "Skill points", 0, 100},
    {36, "Talent or spell points", 0, 100},
    {38, "Specialisation points", 0, 2},
});

}  // namespace

bool is_origins_save(const Document& document) {
  constexpr size_t kVersionOffset = 16;
  if (!is_gff4(document, "SAVE") || as_text(document.bytes).substr(kVersionOffset).starts_with("V2.")) return false;
  const Field root(*document.tree);
  return root[saved::kPlayer][saved::kHero].size() > 0 && root[saved::kParty].size() > 0;
}

Status check_origins_save(const Document& document) {
  if (is_origins_save(document)) return {};
  for (const Diagnostic& fault : document.diagnostics.all()) {
    if (fault.severity == Severity::kError) return fail(ErrorKind::kMalformed, document.name, ": ", fault.message);
  }
  return fail(ErrorKind::kUnsupported, document.name, " is not a save of Origins or Awakening");
}

std::span<const StatRule> stat_rules() { return kStatRules; }

const StatRule* stat_rule(int64_t id) {
  const auto found = std::ranges::find(kStatRules, id, &StatRule::id);
  return found == kStatRules.end() ? nullptr : &*found;
}

std::string_view kind_of_ability(const RowNames& rows, int64_t ability) {
  constexpr int64_t kItemAbility = 4;
  const int64_t listed = to_integer(rows.cell("abi", ability, "AbilityType")).value_or(0);
  if (listed == kItemAbility) return "item";
  if (listed >= 1 && listed < kItemAbility) return kAbilityLists[static_cast<size_t>(listed - 1)].kind;
  return rows.built_in("abi_kind", ability);
}

bool is_hidden_ability(const RowNames& rows, int64_t ability) {
  constexpr int64_t kHumanoid = 4002, kFirstClass = 4012, kLastClass = 4030;
  return ability == kHumanoid || (ability >= kFirstClass && ability <= kLastClass) ||
         rows.find("abi", ability).label.starts_with("HIDDEN_");
}

PlacedField find_number(const PlacedField& list, int64_t number, std::optional<uint32_t> label) {
  // A path is made only for the one that is found.
  uint32_t index = 0;
  for (const Field& item : static_cast<const Field&>(list)) {
    if ((label ? item[*label] : item).integer() == number) return list.at(index);
    ++index;
  }
  return {};
}

PlacedField PartyMember::stat(int64_t id) const {
  return find_number(field[saved::kStats][saved::kStatList], id, saved::kStatId);
}

double PartyMember::base(int64_t id) const {
  return supposed && supposed->first == id ? supposed->second : stat(id)[saved::kStatBase].number().value_or(0);
}

// Health and mana have a bonus that is not stored.
double PartyMember::total(int64_t id) const {
  constexpr double kBonusFrom = 10, kBonusPerPoint = 5;
  double sum = base(id) + stat(id)[saved::kStatModifier].number().value_or(0);
  if (id == saved::kHealthStat || id == saved::kManaStat) {
    const double attribute = total(id == saved::kHealthStat ? saved::kConstitutionStat : saved::kWillpowerStat);
    sum += kBonusPerPoint * std::max(attribute - kBonusFrom, 0.0);
  }
  const StatRule* rule = stat_rule(id);
  return rule == nullptr ? sum : std::clamp(sum, static_cast<double>(rule->lowest), static_cast<double>(rule->highest));
}

PartyMember SavedGame::member_at(const PlacedField& creature) {
  std::string name = spoken_text(creature[saved::kName], lookup);
  if (name.empty()) name = name_of_template(creature[saved::kTemplate].text(), "utc", lookup);
  return {creature, name.empty() ? "Companion" : name};
}

PartyMember SavedGame::hero() {
  PartyMember member = member_at(root[saved::kPlayer][saved::kHero]);
  member.is_hero = true;
  return member;
}

std::vector<PartyMember> SavedGame::members() {
  std::vector<PartyMember> all = {hero()};
  for (const PlacedField& companion : party[saved::kCompanions]) all.push_back(member_at(companion));
  return all;
}

std::vector<PartyMember> SavedGame::approvers() {
  std::vector<PartyMember> all = members();
  std::set<int64_t> elsewhere;
  for (const Field& approval : party[saved::kApprovals])
    elsewhere.insert(approval[saved::kApprover].integer().value_or(0));
  for (const PartyMember& member : all) elsewhere.erase(member.field[saved::kObjectId].integer().value_or(0));
  for (const PlacedField& area : elsewhere.empty() ? PlacedField() : root[saved::kAreas]) {
    for (const PlacedField& creature : area[saved::kAreaCreatures]) {
      if (elsewhere.erase(creature[saved::kObjectId].integer().value_or(-1)) > 0) all.push_back(member_at(creature));
    }
  }
  return all;
}

Result<PartyMember> SavedGame::member(std::string_view name) {
  if (name.empty()) return hero();
  std::vector<PartyMember> fitting;
  std::vector<std::string> names;
  for (PartyMember& one : approvers()) {
    const std::string stem = one.field[saved::kTemplate].text();
    names.push_back(one.name);
    if (name == one.field.path()) return std::move(one);
    if (equals_ignoring_case(name, one.name) || equals_ignoring_case(name, one.field[saved::kTag].text()) ||
        ends_with_ignoring_case(cat("_", stem), cat("_", name)))
      fitting.push_back(std::move(one));
  }
  if (fitting.size() == 1) return std::move(fitting[0]);
  return fail(ErrorKind::kNotFound, fitting.empty() ? "nobody" : "more than one", " in this save is called \"", name,
              "\". It has: ", join(names, ", "));
}

PlacedField SavedGame::approval_of(const PartyMember& member) const {
  const int64_t id = member.field[saved::kObjectId].integer().value_or(-1);
  return find_number(party[saved::kApprovals], id, saved::kApprover)[saved::kApproval];
}

DocumentPtr SavedGame::template_of(const Field& item) {
  const DocumentPtr document = lookup.find(item[saved::kTemplate].text() + ".uti");
  return document && document->tree ? document : nullptr;
}

std::string SavedGame::name_of_item(const Field& item) {
  return name_of_template(item[saved::kTemplate].text(), "uti", lookup);
}

std::vector<ItemProperty> SavedGame::properties_of(const Field& item) {
  std::vector<ItemProperty> properties;
  for (uint32_t index = 0; index < item[saved::kProperties].size(); ++index) {
    const auto number = [&](uint32_t list, int64_t otherwise) {
      return item[list].at(index).integer().value_or(otherwise);
    };
    properties.push_back({number(saved::kProperties, 0), number(saved::kPowers, 0), number(saved::kPropertyEffects, -1),
                          number(saved::kPropertyVisuals, -1)});
  }
  const DocumentPtr original = properties.empty() ? template_of(item) : nullptr;
  return original ? properties_of_template(Field(*original->tree)) : properties;
}

std::vector<uint32_t> set_flags(const Field& plot) {
  std::vector<uint32_t> flags;
  for (uint32_t first = 0; first < saved::kFlagsInPlot; first += 32) {
    const int64_t bits = plot[saved::kFirstFlags + (first / 32)].integer().value_or(0);
    for (uint32_t bit = 0; bit < 32; ++bit) {
      if (((bits >> bit) & 1) != 0) flags.push_back(first + bit);
    }
  }
  return flags;
}

PlacedField object_id_counter(const PlacedField& root) {
  return find_number(root[saved::kIdCounters], 0, saved::kIdGroup)[saved::kLastId];
}

Result<std::map<int64_t, uint32_t>> object_ids(const Tree& tree) {
  std::map<int64_t, uint32_t> ids;
  TRY(walk(tree, tree.root(), [&](Trail trail) {
    const Node& node = trail.back();
    const int64_t id = node.id == saved::kObjectId ? to_integer(tree.value(node)).value_or(-1) : -1;
    if (id >= 0 && id != UINT32_MAX) ++ids[id];
    return is_byte_list(node) ? Step::kSkip : Step::kEnter;
  }));
  return ids;
}

}  // namespace erfscope
