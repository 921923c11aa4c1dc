#include "game/saves/save_comparison.h"

#include "game/meanings/wording.h"
#include "game/saves/saved_game.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

// How many there are of each thing, by its name.
using Stock = std::map<std::string, int64_t>;

Stock items_of(SavedGame& save) {
  std::vector<Field> lists = {save.party[saved::kBackpack], save.party[saved::kPlotItems]};
  for (const PartyMember& member : save.members()) lists.push_back(member.field[saved::kEquipment]);
  Stock items;
  for (const Field& list : lists) {
    for (const Field& item : list) items[save.name_of_item(item)] += item[saved::kStack].integer().value_or(1);
  }
  return items;
}

Stock abilities_of(const SavedGame& save, const PartyMember& member) {
  Stock abilities;
  for (const AbilityList& list : kAbilityLists) {
    for (const Field& id : member.field[saved::kStats][list.label])
      abilities[save.rows.find("abi", id.integer().value_or(0)).name_or_id()] = 1;
  }
  return abilities;
}

Stock quests_of(SavedGame& save, std::initializer_list<uint32_t> lists) {
  Stock quests;
  for (const uint32_t list : lists) {
    for (const Field& quest : save.root[saved::kCampaign][saved::kJournal][list]) {
      const std::string title = spoken_text(quest[saved::kQuestTitle], save.lookup);
      quests[title.empty() ? quest[saved::kQuestPlot].text() : title] = 1;
    }
  }
  return quests;
}

Stock flags_of(const SavedGame& save, const PlotNames& names) {
  Stock flags;
  for (const Field& plot : save.party[saved::kPlotManager][saved::kPlots]) {
    const std::string guid = plot[saved::kPlotGuid].text();
    const auto named = names.find(lower(guid));
    for (const uint32_t flag : set_flags(plot)) {
      const bool is_known = named != names.end() && named->second.flags.contains(flag);
      flags[cat(named != names.end() ? named->second.stem : guid, " ",
                is_known ? named->second.flags.at(flag) : cat("flag ", flag))] = 1;
    }
  }
  return flags;
}

Stock add_ins_of(const SavedGame& save) {
  Stock add_ins;
  for (const Field& add_in : save.root[saved::kAddIns]) add_ins[add_in[saved::kAddInUid].text()] = 1;
  return add_ins;
}

class SaveComparer {
 public:
  SaveComparer(SavedGame before, SavedGame after) : before_(std::move(before)), after_(std::move(after)) {}

  std::vector<std::string> run(const PlotNames& plots) {
    compare_money();
    compare_both_ways(items_of(before_), items_of(after_), "item", "gained", "lost");
    compare_members();
    const auto all = {saved::kActiveQuests, saved::kFinishedQuests};
    compare_both_ways(quests_of(before_, all), quests_of(after_, all), "quest", "begun", "no longer in the journal");
    compare_both_ways(quests_of(before_, {saved::kFinishedQuests}), quests_of(after_, {saved::kFinishedQuests}),
                      "quest", "finished", "no longer finished");
    compare_both_ways(flags_of(before_, plots), flags_of(after_, plots), "plot flag", "set", "cleared");
    compare_both_ways(add_ins_of(before_), add_ins_of(after_), "add-in", "added", "dropped");
    if (!std::ranges::equal(before_.hero().field[saved::kFace].bytes(), after_.hero().field[saved::kFace].bytes()))
      headline_.emplace_back("another face");
    compare_kept_items();
    const std::string none = "The same money, items, party, quests, add-ins and face";
    lines_.insert(lines_.begin(), headline_.empty() ? none : join(headline_, ", "));
    return std::move(lines_);
  }

 private:
  void compare_money() {
    const auto money = [](const SavedGame& save) { return save.party[saved::kMoney].integer().value_or(0); };
    const int64_t more = money(after_) - money(before_);
    if (more == 0) return;
    std::string coins = as_coins(std::abs(more));
    std::erase(coins, ',');
    headline_.push_back(cat(coins, more > 0 ? " more" : " less"));
  }

  // What `more` has beyond `less`.
  void compare(const Stock& less, const Stock& more, std::string_view noun, std::string_view verb) {
    std::vector<std::string> names;
    uint64_t count = 0;
    for (const auto& [name, number] : more) {
      const int64_t extra = number - (less.contains(name) ? less.at(name) : 0);
      if (extra <= 0) continue;
      count += static_cast<uint64_t>(extra);
      names.push_back(extra > 1 ? cat(name, " × ", extra) : name);
    }
    if (count == 0) return;
    headline_.push_back(cat(counted(count, noun), " ", verb));
    lines_.push_back(cat(headline_.back(), ": ", noun == "plot flag" ? some_of(names) : join(names, ", ")));
  }

  void compare_both_ways(const Stock& before, const Stock& after, std::string_view noun, std::string_view came,
                         std::string_view went) {
    compare(before, after, noun, came);
    compare(after, before, noun, went);
  }

  void compare_members() {
    const auto key_of = [](const PartyMember& member) {
      return member.is_hero ? "" : member.field[saved::kTemplate].text();
    };
    const std::vector<PartyMember> earlier = before_.members();
    Stock before;
    Stock after;
    for (const PartyMember& member : earlier) before[member.is_hero ? "" : member.name] = 1;
    for (const PartyMember& member : after_.members()) {
      const auto old = std::ranges::find(earlier, key_of(member), key_of);
      const std::string& name = old != earlier.end() ? old->name : member.name;
      after[member.is_hero ? "" : name] = 1;
      if (old != earlier.end()) compare_member(*old, member);
    }
    compare_both_ways(before, after, "companion", "joined", "gone");
  }

  void compare_member(const PartyMember& old, const PartyMember& member) {
    std::vector<std::string> changes;
    const auto note = [&](std::string_view what, const std::string& from, const std::string& to) {
      if (from != to) changes.push_back(cat(what, " ", from, " → ", to));
    };
    const auto note_abilities = [&](std::string_view verb, const Stock& less, const Stock& more) {
      for (const std::string& name : std::views::keys(more)) {
        if (!less.contains(name)) changes.push_back(cat(verb, " ", name));
      }
    };
    note("name", old.name, member.name);
    for (const StatRule& rule : stat_rules())
      note(lower(rule.name), shortest(static_cast<float>(old.base(rule.id))),
           shortest(static_cast<float>(member.base(rule.id))));
    note("approval", cat(before_.approval_of(old).integer().value_or(0)),
         cat(after_.approval_of(member).integer().value_or(0)));
    note_abilities("learned", abilities_of(before_, old), abilities_of(after_, member));
    note_abilities("forgot", abilities_of(after_, member), abilities_of(before_, old));
    if (changes.empty()) return;
    const bool has_other_level = old.base(saved::kLevelStat) != member.base(saved::kLevelStat);
    headline_.push_back(has_other_level ? cat(member.name, " at level ", shortest(member.base(saved::kLevelStat)))
                                        : cat(member.name, " changed"));
    lines_.push_back(cat(member.name, ": ", join(changes, ", ")));
  }

  void compare_kept_items() {
    const auto make_of = [](SavedGame& save, const Field& item) {
      std::string make = to_text(item[saved::kMaterial].value());
      for (const ItemProperty& property : save.properties_of(item)) append(make, " ", property.id, "x", property.power);
      return make;
    };
    Stock changed;
    for (const Field& item : after_.party[saved::kBackpack]) {
      const Field old =
          find_number(before_.party[saved::kBackpack], item[saved::kObjectId].integer().value_or(-1), saved::kObjectId);
      if (old[saved::kTemplate].text() == item[saved::kTemplate].text() &&
          make_of(before_, old) != make_of(after_, item))
        ++changed[after_.name_of_item(item)];
    }
    compare({}, changed, "item", "with another material or other properties");
  }

  SavedGame before_;
  SavedGame after_;
  std::vector<std::string> headline_;
  std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> compare_saves(GameFiles& game, ResourceId asker, const Document& before,
                                       const Document& after) {
  if (!is_origins_save(before) || !is_origins_save(after)) return {};
  return SaveComparer({game, asker, before}, {game, asker, after}).run(game.plot_names());
}

}  // namespace erfscope
