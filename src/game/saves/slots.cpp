#include "game/saves/slots.h"

#include "formats/gff/gff.h"
#include "formats/save/save.h"
#include "game/meanings/pointers.h"
#include "game/saves/saved_game.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr std::string_view kScreenshotName = "screen.dds";
constexpr std::string_view kSlotPrefix = "Slot_";

bool may_be_of_slot(std::string_view name) {
  return ends_with_ignoring_case(name, ".das") || ends_with_ignoring_case(name, ".das.met") ||
         ends_with_ignoring_case(name, "_story.xml") || equals_ignoring_case(name, kScreenshotName);
}

// Changes made field by field, or taken back one by one, can break what the cards keep.
Status mend_object_ids(Draft& state, const Document& original) {
  const Tree& tree = *state.document()->tree;
  const std::map<int64_t, uint32_t> before = TRY(object_ids(*original.tree));
  int64_t highest_new = 0;
  for (const auto& [id, count] : TRY(object_ids(tree))) {
    const auto old = before.find(id);
    if (count > (old == before.end() ? 1 : old->second))
      return fail(ErrorKind::kInvalid, count, " objects have the id ", id,
                  ", which has crashed the game. Give items through the Inventory tab, and do not copy their fields");
    if (old == before.end()) highest_new = id;
  }
  const PlacedField counter = object_id_counter(PlacedField(tree));
  if (counter && counter.integer() < highest_new) TRY(state.replace(counter.path(), cat(highest_new)));
  return {};
}

// The names of the items whose four lists of properties differ in length.
Result<std::set<std::string>> uneven_items(const Tree& tree) {
  std::set<std::string> uneven;
  TRY(walk(tree, tree.root(), [&](Trail trail) {
    if (trail.back().type != "ITL1") return is_byte_list(trail.back()) ? Step::kSkip : Step::kEnter;
    const Field item(tree, trail.back());
    for (const uint32_t list : {saved::kPowers, saved::kPropertyEffects, saved::kPropertyVisuals}) {
      if (item[list].size() != item[saved::kProperties].size()) uneven.insert(item[saved::kTemplate].text());
    }
    return Step::kSkip;
  }));
  return uneven;
}

Result<Bytes> sound_state(const DocumentPtr& edited, const Document& original) {
  if (edited->bytes == original.bytes) return edited->bytes;
  const std::set<std::string> known = TRY(uneven_items(*original.tree));
  for (const std::string& item : TRY(uneven_items(*edited->tree))) {
    if (!known.contains(item))
      return fail(ErrorKind::kInvalid, "the four lists of the properties of ", item,
                  " differ in length. Change properties in the Inventory tab, which keeps them alike");
  }
  Draft state(edited);
  TRY(mend_object_ids(state, original));
  TRY(state.verify());
  return state.document()->bytes;
}

// What the load screen repeats of a save, by its label in the .met.
std::map<uint32_t, std::string> load_screen_facts(SavedGame save) {
  const PartyMember hero = save.hero();
  const auto number = [](const Field& field) {
    const std::optional<int64_t> whole = row_id(field.value());
    return whole ? cat(*whole) : "";
  };
  return {{saved::kSeconds, number(save.root[saved::kPlayer][saved::kPlayed])},
          {saved::kLevel, number(hero.stat(saved::kLevelStat)[saved::kStatBase])},
          {saved::kClass, number(hero.stat(saved::kClassStat)[saved::kStatBase])},
          {saved::kGender, number(hero.field[saved::kAppearance][saved::kAppearanceGender])},
          {saved::kRace, number(hero.field[saved::kCreatureRace])},
          {saved::kOrigin, number(hero.stat(saved::kOriginStat)[saved::kStatBase])},
          {saved::kHeroName, hero.field[saved::kName].text()}};
}

Result<Bytes> agreeing_meta(const DocumentPtr& document, const SavedGame& save,
                            const std::optional<std::string>& title) {
  Draft meta(document);
  const Field old(*document->tree);
  for (const auto& [label, text] : load_screen_facts(save)) {
    // The game itself may write the .met a second later.
    const bool is_late = label == saved::kSeconds && old[label].integer() == parse_signed(text).value_or(0) + 1;
    if (old[label] && !text.empty() && !is_late) TRY(meta.replace(cat(label), text));
  }
  if (title) TRY(meta.replace(cat(saved::kSaveName), *title));
  TRY(meta.verify());
  return meta.document()->bytes;
}

}  // namespace

std::vector<SaveSlot> slots_among(const Workspace& workspace, const std::vector<ResourceId>& resources) {
  std::map<std::string, ResourceId> by_path;
  for (const ResourceId resource : resources) {
    if (may_be_of_slot(file_name_of(workspace.name(resource))))
      by_path.emplace(lower(workspace.path(resource)), resource);
  }
  const auto find = [&](const std::string& path) {
    const auto found = by_path.find(path);
    return found == by_path.end() ? std::nullopt : std::optional(found->second);
  };
  std::vector<SaveSlot> slots;
  for (const auto& [path, resource] : by_path) {
    if (!path.ends_with(".das")) continue;
    const std::string folder = path.substr(0, path.size() - file_name_of(path).size());
    slots.push_back({resource, find(path + ".met"), find(cat(folder, kScreenshotName))});
    if (const auto story = find(cat(folder, stem_of(path), "_story.xml"))) slots.back().others.push_back(*story);
  }
  return slots;
}

Result<SaveSlot> slot_of(GameFiles& game, ResourceId state) {
  for (SaveSlot& slot : slots_among(game.workspace, game.names.select(may_be_of_slot))) {
    if (slot.state == state) return std::move(slot);
  }
  return fail(ErrorKind::kInvalid, game.workspace.name(state), " is not named as a save is, with .das at its end");
}

std::string next_slot_name(const std::vector<std::string>& taken) {
  uint64_t highest = 0;
  for (const std::string& name : taken) {
    const size_t at = lower(name).rfind(lower(kSlotPrefix));
    if (at != std::string::npos)
      highest = std::max(highest, parse_unsigned(name.substr(at + kSlotPrefix.size())).value_or(0));
  }
  return cat(kSlotPrefix, highest + 1);
}

Result<std::vector<SlotFile>> write_slot(GameFiles& game, ResourceId state, const std::optional<std::string>& title) {
  Workspace& workspace = game.workspace;
  const auto name_of_file = [&](ResourceId file) { return std::string(file_name_of(workspace.name(file))); };
  const DocumentPtr edited = TRY(game.documents.open(state));
  TRY(check_origins_save(*edited));
  const SaveSlot slot = TRY(slot_of(game, state));
  if (!slot.meta)
    return fail(ErrorKind::kNotFound, "the load screen needs ", name_of_file(state),
                ".met, which is not open beside the save. Open the slot's whole folder");
  TRY(workspace.verify(state));
  TRY(workspace.verify(*slot.meta));
  const DocumentPtr original = TRY(game.documents.open_unedited(state));
  const DocumentPtr meta = TRY(game.documents.open(*slot.meta));
  if (!are_one_save(*original, *TRY(game.documents.open_unedited(*slot.meta))) || !is_gff4(*meta, "SVMT"))
    return fail(ErrorKind::kInvalid, name_of_file(*slot.meta), " is damaged, or is that of another save");

  std::vector<SlotFile> files;
  files.push_back({name_of_file(state), TRY(sound_state(edited, *original))});
  files.push_back({name_of_file(*slot.meta), TRY(agreeing_meta(meta, {game, state, *edited}, title))});
  std::vector<ResourceId> copied = slot.others;
  if (slot.screenshot) copied.push_back(*slot.screenshot);
  for (const ResourceId file : copied) files.push_back({name_of_file(file), TRY(workspace.read(file))});
  return files;
}

}  // namespace erfscope
