// The slots of saves: listing them, and writing a new one.
#include "api/common.h"
#include "formats/gff/gff.h"
#include "formats/save/save.h"
#include "game/making/bundle.h"
#include "game/overview.h"
#include "game/saves/saved_game.h"
#include "game/saves/slots.h"
#include "text/res_name.h"
#include "workspace/scope.h"

namespace erfscope::api {

struct SlotTile {
  Spread<Named> state;
  std::string folder;
  std::optional<ResourceId> meta;
  std::optional<ResourceId> screenshot;
  std::string title;
  std::string hero;
  std::string hero_class;
  uint32_t level = 0;
  std::string place;
  uint32_t seconds = 0;
  std::string played;
  std::optional<std::string> fault;
};

struct SlotScope {
  std::string scope;
  Flag in_any_folder;  // also in an install, which is otherwise shown by its verdict
};

static SlotTile tile_of(Session& session, const SaveSlot& slot) {
  const Workspace& workspace = session.workspace;
  const std::string path = workspace.path(slot.state);
  SlotTile tile{{named(workspace, slot.state)}};
  tile.folder = file_name_of(path.substr(0, std::max<size_t>(path.size() - file_name_of(path).size(), 1) - 1));
  tile.meta = slot.meta;
  tile.screenshot = slot.screenshot;
  const DocumentPtr meta = slot.meta ? session.documents.open_once(*slot.meta).value_or(nullptr) : nullptr;
  const Field words = meta && is_gff4(*meta, "SVMT") ? Field(*meta->tree) : Field();
  tile.title = words[saved::kSaveName].text();
  if (tile.title.empty()) tile.title = stem_of(path);
  if (!words) {
    tile.fault = slot.meta ? "Its .das.met cannot be read." : "It has no .das.met.";
    return tile;
  }
  const auto count = [&](uint32_t label) {
    return static_cast<uint32_t>(std::clamp<int64_t>(words[label].integer().value_or(0), 0, INT32_MAX));
  };
  tile.hero = words[saved::kHeroName].text();
  tile.hero_class = RowNames(session, slot.state).find("cla", count(saved::kClass)).name_or_id();
  tile.level = count(saved::kLevel);
  tile.place = words[saved::kAreaName].text();
  tile.seconds = count(saved::kSeconds);
  tile.played = as_duration(tile.seconds);
  return tile;
}

// Only the load screens' files are read.
Result<std::vector<SlotTile>> save_slots(Session& session, const SlotScope& wanted) {
  constexpr size_t kMostFilesOfSlot = 8;
  const std::vector<ResourceId> files = TRY(leaves_in(session.workspace, wanted.scope));
  const std::vector<SaveSlot> slots = slots_among(session.workspace, files);
  std::vector<SlotTile> tiles;
  if (slots.empty()) return tiles;
  const bool is_mostly_saves =
      files.size() <= kMostFilesOfSlot * slots.size() && std::ranges::none_of(files, [&](ResourceId file) {
        return equals_ignoring_case(session.workspace.name(file), "AddIns.xml");
      });
  if (!wanted.in_any_folder && !is_mostly_saves && is_install_open(session)) return tiles;
  for (const SaveSlot& slot : slots) tiles.push_back(tile_of(session, slot));
  return tiles;
}
QUERY(save_slots);

struct TakenNames {
  std::vector<std::string> names;
};

Result<std::string> free_slot_name(Session& /*session*/, const TakenNames& taken) {
  return next_slot_name(taken.names);
}
QUERY(free_slot_name);

struct NewSlot {
  uint32_t id = 0;
  ResourceId address;
  std::string folder;  // may be empty
  std::optional<std::string> title;
};

Result<ResourceId> new_slot(Session& session, const NewSlot& wanted) {
  TRY(check_free_id(session.workspace, wanted.id));
  std::vector<NewFile> files;
  for (SlotFile& file : TRY(write_slot(session, wanted.address, wanted.title)))
    files.push_back(
        {cat(wanted.folder, wanted.folder.empty() ? "" : "/", file.name), memory_source(std::move(file.bytes))});
  return make_bundle(session, wanted.id, "slot.zip", files);
}
REPLAYED_QUERY(new_slot);

}  // namespace erfscope::api
