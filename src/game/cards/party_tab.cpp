#include "game/cards/card_kinds.h"
#include "game/meanings/pointers.h"
#include "game/saves/saved_game.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

std::string as_number(double value) { return shortest(static_cast<float>(value)); }

void write_stats(CardWriter& out, const PartyMember& member, std::initializer_list<int64_t> ids) {
  for (const int64_t id : ids) {
    const PlacedField base = member.stat(id)[saved::kStatBase];
    CardLine& line = out.line(std::string(stat_rule(id)->name), as_number(member.base(id)),
                              base ? base : member.field[saved::kStats][saved::kStatList]);
    line.change = asking_for(Deed::kStat, member.field.path(), cat(id), line.text);
    if (member.total(id) != member.base(id)) line.note = cat(as_number(member.total(id)), " with bonuses");
  }
}

void write_row_stat(CardWriter& out, const PartyMember& member, std::string label, int64_t id, std::string_view table) {
  const PlacedField base = member.stat(id)[saved::kStatBase];
  CardLine& line = out.row(std::move(label), base, table);
  line.change = asking_for(Deed::kStat, member.field.path(), cat(id), to_text(base.value()), table);
}

void write_approval(CardWriter& out, const SavedGame& save, const PartyMember& member, std::string label) {
  const PlacedField field = save.approval_of(member);
  CardLine& line = out.line(std::move(label), cat(field.integer().value_or(0)), field);
  line.change = asking_for(Deed::kApproval, member.field.path(), "", line.text);
}

void write_abilities(CardWriter& out, const PartyMember& member, const AbilityList& list) {
  out.section(std::string(list.title));
  for (const PlacedField& ability : member.field[saved::kStats][list.label]) {
    const int64_t id = ability.integer().value_or(0);
    const bool is_hidden = is_hidden_ability(out.rows, id);
    CardLine& line = out.named_row("", id, "abi", ability);
    if (is_hidden) append(line.note, line.note.empty() ? "" : ", ", "hidden");
    if (!is_hidden) line.offers.push_back(offer_to("Forget", {Deed::kForget, member.field.path(), "", cat(id)}));
  }
  out.current().offers.push_back(offer_to(cat("Learn a ", list.kind),
                                          {Deed::kLearn, member.field.path(), std::string(list.kind)}, Asking::kText,
                                          cat("abi:", list.kind)));
}

void write_member(CardWriter& out, const SavedGame& save, const PartyMember& member) {
  constexpr int64_t kActive = 1, kLockedActive = 7;
  const PlacedField& creature = member.field;
  out.section("Character");
  out.line("Name", member.name, creature[saved::kName]).change =
      asking_for(Deed::kRename, creature.path(), "", member.name);
  write_stats(out, member, {saved::kLevelStat, saved::kExperienceStat});
  write_row_stat(out, member, "Class", saved::kClassStat, "cla");
  if (member.is_hero) write_row_stat(out, member, "Origin", saved::kOriginStat, "backgrounds");
  out.row("Race", creature[saved::kCreatureRace], "race");
  out.row("Gender", creature[saved::kAppearance][saved::kAppearanceGender], "gender");
  if (!member.is_hero) {
    write_approval(out, save, member, "Approval");
    const std::optional<int64_t> state = creature[saved::kFollowerState].integer();
    out.line("In the party", state == kActive || state == kLockedActive ? "yes" : "no",
             creature[saved::kFollowerState]);
  }
  out.section("Attributes");
  write_stats(out, member, {1, 2, 3, 4, 5, 6, saved::kHealthStat, saved::kManaStat});
  out.section("Unspent");
  write_stats(out, member, {34, 35, 36, 38});
  for (const AbilityList& list : kAbilityLists) write_abilities(out, member, list);
}

}  // namespace

void write_party(CardWriter& out, SavedGame& save) {
  const size_t in_party = save.members().size();
  const std::vector<PartyMember> all = save.approvers();
  std::map<std::string, int> namesakes;
  for (const PartyMember& member : std::span(all).first(in_party)) {
    const int number = ++namesakes[member.name];
    out.group = number > 1 ? cat(member.name, " ", number) : member.name;
    write_member(out, save, member);
  }
  out.group = "Elsewhere";
  out.section("Approval");
  for (const PartyMember& member : std::span(all).subspan(in_party)) write_approval(out, save, member, member.name);
}

}  // namespace erfscope
