#include "formats/save/save.h"

#include <cmath>
#include <map>

#include "base/limits.h"
#include "formats/gff/gff.h"
#include "formats/save/labels.h"
#include "shapes/tree/placed_field.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

using namespace saved;  // NOLINT(google-build-using-namespace): every line here names a label

// Each counts from 1, as the game's scripts do.
constexpr std::string_view kGenders = "Male,Female";
constexpr std::string_view kRaces = "Dwarf,Elf,Human,Qunari";
constexpr std::string_view kClasses = "Warrior,Mage,Rogue";
constexpr std::string_view kBackgrounds = "Dalish,Commoner,City,Magi,Noble";

std::string named(const Field& field, std::string_view names) {
  const std::vector<std::string_view> all = split(names, ',');
  const double number = field.number().value_or(0);
  if (number >= 1 && number <= static_cast<double>(all.size()))
    return std::string(all[static_cast<size_t>(number) - 1]);
  return to_text(field.value());
}

std::string duration(const Field& field) {
  const std::optional<int64_t> seconds = field.integer();
  if (seconds < 0) return to_text(field.value());
  return cat(as_duration(*seconds), " ", *seconds % 60, " s");
}

std::string money(const Field& field) {
  const std::optional<int64_t> copper = field.integer();
  if (copper < 0) return to_text(field.value());
  return cat(*copper / 10'000, " gold, ", *copper / 100 % 100, " silver, ", *copper % 100, " copper");
}

class SaveCard {
 public:
  // Either of `state` and `meta` may be null. The one that is not `shown` is named in the items that come from it.
  SaveCard(const Document& shown, const Document* state, const Document* meta)
      : state_(source_of(state, shown)), meta_(source_of(meta, shown)) {
    card_.title = meta_.root[kSaveName].text();
    if (card_.title.empty()) card_.title = stem_of(shown.name);
    card_.description = meta_.root[kStory].text();
    card_.picture = "screen.dds";
    add_hero();
    add_game();
    add_party();
    add_add_ins();
    for (const auto& [path, item] : left_out_) card_.add("Left out", item);
  }

  Summary take() { return {{std::move(card_)}}; }

 private:
  struct Source {
    PlacedField root;
    std::string name;
  };
  using Wording = std::string (*)(const Field&);

  static Source source_of(const Document* document, const Document& shown) {
    if (document == nullptr) return {};
    return {PlacedField(*document->tree), document == &shown ? "" : std::string(file_name_of(document->name))};
  }

  static std::string as_it_is(const Field& field) { return to_text(field.value()); }

  // How many of a list's items are looked at. The card names a list that has more.
  uint32_t listed(const PlacedField& list, std::string_view label) {
    if (list.size() <= limits::kListedInSummary) return list.size();
    left_out_[list.path()] = {std::string(label),
                              cat("all but the first ", limits::kListedInSummary, " of ", grouped(list.size())),
                              list.path(), state_.name};
    return limits::kListedInSummary;
  }

  PlacedField stat_of(const PlacedField& creature, int64_t id) {
    const PlacedField stats = creature[kStats][kStatList];
    const uint32_t count = listed(stats, "Stats");
    for (uint32_t index = 0; index < count; ++index) {
      if (stats.Field::at(index)[kStatId].integer() == id) return stats.at(index)[kStatBase];
    }
    return {};
  }

  // What both files hold is taken from the state, where an edit would count.
  void add(std::string label, const PlacedField& in_state, const PlacedField& in_meta, Wording word = as_it_is) {
    const bool is_in_state = !as_it_is(in_state).empty();
    const PlacedField& field = is_in_state ? in_state : in_meta;
    card_.add("", {std::move(label), word(field), field.path(), is_in_state ? state_.name : meta_.name});
  }

  void add_count(std::string label, const PlacedField& list, std::string_view noun) {
    if (list) card_.add("", {std::move(label), counted(list.size(), noun), list.path(), state_.name});
  }

  void add_hero() {
    const PlacedField hero = state_.root[kPlayer][kHero];
    const PlacedField& meta = meta_.root;
    add("Character", hero[kName], meta[kHeroName]);
    add("Level", stat_of(hero, kLevelStat), meta[kLevel]);
    add("Class", stat_of(hero, kClassStat), meta[kClass], [](const Field& field) { return named(field, kClasses); });
    add("Gender", hero[kAppearance][kAppearanceGender], meta[kGender],
        [](const Field& field) { return named(field, kGenders); });
    add("Race", hero[kCreatureRace], meta[kRace], [](const Field& field) { return named(field, kRaces); });
    add("Origin", {}, meta[kOrigin], [](const Field& field) { return named(field, kBackgrounds); });
  }

  void add_game() {
    const PlacedField& state = state_.root;
    const PlacedField area_name = meta_.root[kAreaName];
    add("Area", area_name.text().empty() ? state[kCampaign][kAreaTag] : PlacedField(), area_name);
    add("Time played", state[kPlayer][kPlayed], meta_.root[kSeconds], duration);
    add("Money", state[kParty][kMoney], {}, money);
    add_count("Backpack", state[kParty][kBackpack], "item");
    add_count("Visited", state[kAreas], "area");
    add("Campaign", state[kCampaign][kCampaignName], {});
    add("Game build", state[kVersion][kBuild], {});
  }

  void add_party() {
    const PlacedField companions = state_.root[kParty][kCompanions];
    const uint32_t count = listed(companions, "Companions");
    for (uint32_t index = 0; index < count; ++index) {
      const PlacedField member = companions.at(index);
      const Field name = member[kName];
      const std::string level = to_preview(stat_of(member, kLevelStat).value());
      Summary::Item item = {to_preview(name.value()),
                            member[kFollowerState].integer().value_or(0) != 0 ? "In the party" : "Not in the party",
                            member.path(), state_.name, level.empty() ? "" : cat("level ", level)};
      if (item.label.empty()) item.talk_id = name.talk_id();
      if (item.label.empty()) item.label = to_preview(member[kTemplate].value());
      if (item.label.empty()) item.label = "Companion";
      card_.add("Companions", std::move(item));
    }
  }

  void add_add_ins() {
    const PlacedField add_ins = state_.root[kAddIns];
    const uint32_t count = listed(add_ins, "Add-ins");
    for (uint32_t index = 0; index < count; ++index) {
      const PlacedField add_in = add_ins.at(index);
      const std::string uid = to_preview(add_in[kAddInUid].value());
      const std::string title = to_preview(add_in[kAddInTitle].value());
      card_.add("Add-ins needed", {title.empty() ? uid : title, uid, add_in.path(), state_.name});
    }
  }

  Source state_;
  Source meta_;
  Summary::Card card_;
  std::map<std::string, Summary::Item> left_out_;  // by the list's path
};

bool is_state(const Document& document) { return is_gff4(document, "SAVE"); }
bool is_meta(const Document& document) { return is_gff4(document, "SVMT"); }

Summary summarise(const Document& shown, const Document* other) {
  const Document* state = is_state(shown) ? &shown : other;
  const Document* meta = is_state(shown) ? other : &shown;
  if (other != nullptr && !are_one_save(*state, *meta)) return summarise(shown, nullptr);
  return SaveCard(shown, state, meta).take();
}

bool is_of_inquisition(const Document& document) { return has_magic(document.bytes, "FBCHUNKS"); }

Status read_save(Document& document) {
  if (is_of_inquisition(document)) {
    document.format = "Dragon Age: Inquisition save";
    return fail(
        ErrorKind::kUnsupported,
        "this is a save of Dragon Age: Inquisition, which has another engine's format. Erfscope cannot read it");
  }
  const PlacedField face = PlacedField(*document.tree)[kPlayer][kHero][kFace];
  if (!face.bytes().empty()) document.embedded = {"face.mor", face.path(), face.bytes()};
  Summary summary = summarise(document, nullptr);
  if (summary.cards[0].sections.empty())
    return fail(ErrorKind::kMalformed, "not shown as a save: it has none of a save's fields");
  document.summary = std::make_shared<Summary>(std::move(summary));
  return {};
}

}  // namespace

bool are_one_save(const Document& state, const Document& meta) {
  constexpr double kLeeway = 60;
  if (!is_state(state) || !is_meta(meta)) return false;
  const std::optional<double> played = Field(*state.tree)[kPlayer][kPlayed].number();
  return !played || std::abs(*played - Field(*meta.tree)[kSeconds].number().value_or(*played)) <= kLeeway;
}

std::string as_duration(int64_t seconds) { return cat(seconds / 3600, " h ", seconds / 60 % 60, " min"); }

std::vector<ListedAddIn> add_ins_of_save(const Document& document) {
  std::vector<ListedAddIn> listed;
  if (!is_state(document)) return listed;
  for (const PlacedField& add_in : PlacedField(*document.tree)[kAddIns])
    listed.push_back({add_in[kAddInUid].text(), add_in[kAddInTitle].text(), add_in.path()});
  return listed;
}

bool is_save(const Document& document) { return is_state(document) || is_meta(document); }

Summary summarise_save(const Document& document, Lookup& lookup) {
  const DocumentPtr other =
      lookup.find(is_state(document) ? cat(file_name_of(document.name), ".met") : std::string(stem_of(document.name)));
  return summarise(document, other.get());
}

const Format kSaveFormat = {[](const Document& document) { return is_save(document) || is_of_inquisition(document); },
                            read_save};

}  // namespace erfscope
