// Stats, abilities and approval.
#include "game/meanings/wording.h"
#include "game/saves/save_edits.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

std::string letters_of(std::string_view name) {
  std::string letters = lower(name);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  return letters;
}

class MemberEditor {
 public:
  MemberEditor(SavedGame& save, PartyMember member, EditPlan& plan)
      : save_(save), member_(std::move(member)), stats_(member_.field[saved::kStats]), plan_(plan) {}

  Status rename(std::string_view name) {
    if (trim(name).empty()) return fail(ErrorKind::kInvalid, "a name cannot be empty");
    plan_.warn("It is not known whether the game shows a changed name.");
    return plan_.set(member_.field[saved::kName]["text"], std::string(name), "the name");
  }

  Status set_stat(std::string_view subject, std::string_view text) {
    const int64_t id = TRY(stat_called(subject));
    const double value = TRY(stat_value(id, text));
    if (id == saved::kLevelStat)
      plan_.warn(
          "Setting the level grants no points and no health. Raise the experience for the game to offer the levels.");
    if (id == saved::kClassStat || id == saved::kOriginStat)
      plan_.warn("Class and origin also live in abilities and plot flags, which do not follow.");
    const PlacedField stat = member_.stat(id);
    if (!stat) return add_stat(id, value);
    TRY(plan_.set(stat[saved::kStatBase], shortest(value), "that stat"));
    TRY(cut_to_total(saved::kHealthStat, saved::kConstitutionStat, id, value));
    return cut_to_total(saved::kManaStat, saved::kWillpowerStat, id, value);
  }

  // `chosen_kind` counts only where the ability's own is not known.
  Status learn(int64_t wanted, std::string_view chosen_kind) {
    if (knows(wanted)) plan_.warn(cat(member_.name, " has ", name_of(wanted), " already."));
    if (knows(wanted)) return {};
    if (!save_.rows.find("abi", wanted).place)
      plan_.warn(
          cat("The game's table of abilities is not open, so what ", name_of(wanted), " requires is not added."));
    std::vector<int64_t> chain;
    for (int64_t id = wanted; id > 0 && !std::ranges::contains(chain, id);
         id = to_integer(save_.rows.cell("abi", id, "PrereqAbility")).value_or(0))
      chain.push_back(id);
    for (const int64_t id : std::views::reverse(chain)) {
      if (knows(id)) continue;
      const std::string_view kind = kind_of_ability(save_.rows, id);
      const auto list = std::ranges::find(kAbilityLists, kind.empty() ? chosen_kind : kind, &AbilityList::kind);
      if (kind == "item") return fail(ErrorKind::kInvalid, name_of(id), " is an item's ability, which nobody learns");
      if (list == kAbilityLists.end())
        return fail(ErrorKind::kNotFound, "it is not known whether ability ", id,
                    " is a talent, a spell or a skill. Open the table that has it beside the save");
      if (id != wanted) plan_.warn(cat("It requires ", name_of(id), ", which is added too."));
      TRY(plan_.append(stats_[list->label], {.text = cat(id)}, lower(list->title)));
    }
    return {};
  }

  Status forget(int64_t id) {
    if (!knows(id)) return fail(ErrorKind::kNotFound, member_.name, " does not have ", name_of(id));
    if (is_hidden_ability(save_.rows, id))
      return fail(ErrorKind::kInvalid, name_of(id), " is a hidden ability, such as a class, which the game relies on");
    if (find_number(stats_[saved::kSustained], id))
      return fail(ErrorKind::kInvalid, name_of(id),
                  " is switched on, and its effects would stay. Switch it off in the game and save again");
    for (const AbilityList& list : kAbilityLists) erase_all(stats_[list.label], id, {});
    for (const uint32_t bar : saved::kQuickBars) erase_all(stats_[bar], id, saved::kQuickAbility);
    return {};
  }

  Status set_approval(std::string_view text) {
    if (member_.is_hero) return fail(ErrorKind::kInvalid, "only companions have an approval. Name one of them");
    const std::string approval = cat(TRY(parse_between(text, -100, 100, "approval")));
    plan_.warn("The plot flags that follow approval, such as those of a friendship or a romance, stay as they are.");
    if (const PlacedField field = save_.approval_of(member_)) return plan_.set(field, approval, "approval");
    const std::string id = to_text(member_.field[saved::kObjectId].value());
    return plan_.append(save_.party[saved::kApprovals],
                        struct_of("APRV", {{saved::kApprover, id}, {saved::kApproval, approval}}), "approvals");
  }

 private:
  std::string name_of(int64_t ability) const {
    const std::string name = save_.rows.find("abi", ability).name;
    return name.empty() ? cat("ability ", ability) : name;
  }

  bool knows(int64_t id) const {
    return std::ranges::any_of(
        kAbilityLists, [&](const AbilityList& list) { return static_cast<bool>(find_number(stats_[list.label], id)); });
  }

  void erase_all(const PlacedField& list, int64_t id, std::optional<uint32_t> label) {
    for (uint32_t index = list.size(); index-- > 0;) {
      const PlacedField item = list.at(index);
      if ((label ? item[*label] : item).integer() == id) plan_.erase(item);
    }
  }

  Result<int64_t> stat_called(std::string_view name) const {
    if (parse_signed(name)) return parse_between(name, 1, UINT16_MAX, "a stat's id");
    const std::string wanted = letters_of(name);
    if (wanted == "mana" || wanted == "stamina") return saved::kManaStat;
    if (wanted == "class") return saved::kClassStat;
    if (wanted == "origin") return saved::kOriginStat;
    std::vector<std::string> names;
    for (const StatRule& rule : stat_rules()) {
      if (letters_of(rule.name) == wanted) return rule.id;
      names.push_back(lower(rule.name));
    }
    for (const int64_t id : save_.rows.ids("properties")) {
      const NamedRow row = save_.rows.find("properties", id);
      if (id > 0 && (letters_of(row.label) == wanted || letters_of(row.name) == wanted)) return id;
    }
    return fail(ErrorKind::kNotFound, "there is no stat \"", name, "\". Give an id, or one of: ", join(names, ", "));
  }

  // An expansion or a mod may have widened a range.
  Result<double> stat_value(int64_t id, std::string_view text) const {
    const auto limit = [&](std::string_view column, int64_t otherwise) {
      const std::optional<double> listed = to_number(save_.rows.cell("properties", id, column));
      return listed && std::abs(*listed) <= INT32_MAX ? static_cast<int64_t>(*listed) : otherwise;
    };
    if (const StatRule* rule = stat_rule(id)) {
      return static_cast<double>(
          TRY(parse_between(text, limit("Min", rule->lowest), limit("Max", rule->highest), lower(rule->name))));
    }
    if (id == saved::kClassStat || id == saved::kOriginStat)
      return static_cast<double>(TRY(parse_between(text, 0, UINT16_MAX, "a class or an origin")));
    const std::optional<float> number = parse_float(trim(text));
    if (!number || !std::isfinite(*number))
      return fail(ErrorKind::kInvalid, "a stat is a number, and not \"", text, "\"");
    return *number;
  }

  Status add_stat(int64_t id, double value) {
    const std::string_view kind = save_.rows.built_in("property_kind", id);
    if (kind != "SIMPLE" && kind != "ATTRIBUTE")
      return fail(ErrorKind::kUnsupported, member_.name, " has no stat ", id,
                  ", and it is not known how to add that one");
    const Branch stat =
        struct_of(kind == "SIMPLE" ? "SMPL" : "ATTR", {{saved::kStatBase, shortest(value)}, {saved::kStatId, cat(id)}});
    return plan_.append(stats_[saved::kStatList], stat, "stats");
  }

  // What is left of health or mana is never more than the whole, and is never raised.
  Status cut_to_total(int64_t pool, int64_t attribute, int64_t changed, double value) {
    if (changed != pool && changed != attribute) return {};
    PartyMember after = member_;
    after.supposed = {changed, value};
    const double total = after.total(pool);
    const PlacedField current = member_.stat(pool)[saved::kStatCurrent];
    return total < member_.total(pool) && current.number() > total ? plan_.set(current, shortest(total), "") : Status();
  }

  SavedGame& save_;
  PartyMember member_;
  PlacedField stats_;
  EditPlan& plan_;
};

}  // namespace

Status plan_member_edit(SavedGame& save, const CardEdit& edit, EditPlan& plan) {
  MemberEditor editor(save, TRY(save.member(edit.owner)), plan);
  if (edit.deed == Deed::kRename) return editor.rename(edit.value);
  if (edit.deed == Deed::kStat) return editor.set_stat(edit.subject, edit.value);
  if (edit.deed == Deed::kApproval) return editor.set_approval(edit.value);
  const int64_t ability = TRY(parse_between(edit.value, 1, INT32_MAX, "an ability's id"));
  return edit.deed == Deed::kLearn ? editor.learn(ability, edit.subject) : editor.forget(ability);
}

}  // namespace erfscope
