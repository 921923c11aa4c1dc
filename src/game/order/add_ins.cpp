#include "game/order/add_ins.h"

#include "text/numbers.h"

namespace erfscope {
namespace {

// The one in Settings, or else one that was opened on its own. A backup elsewhere in the game's folders is not read.
std::optional<ResourceId> find_list(std::string_view name, NameIndex& names, const Layout& layout) {
  std::optional<ResourceId> loose;
  for (const ResourceId file : names.find(name)) {
    const Source& source = layout.source_of(file);
    if (!file.is_file()) continue;
    if (equals_ignoring_case(source.folder, "settings") || equals_ignoring_case(source.root_path, "settings/"))
      return file;
    if (source.footing == Footing::kLoose && !loose) loose = file;
  }
  return loose;
}

AddInList read_list(std::string_view name, NameIndex& names, const Layout& layout, Readings& readings) {
  using enum AddInList::State;
  AddInList list{.file = find_list(name, names, layout)};
  if (!list.file) return list;
  const DocumentPtr document = readings.open(*list.file).value_or(nullptr);
  if (!document) return {kMalformed, list.file};
  list.items = add_ins_of(*document);
  const bool is_blank = document->bytes.empty() || (document->text && trim(document->text->content).empty());
  const bool is_faulty =
      !document->tree || std::ranges::contains(document->diagnostics.all(), Severity::kError, &Diagnostic::severity);
  list.state = list.items.empty() ? kEmpty : kSound;
  if (is_faulty && !is_blank) list.state = kMalformed;
  return list;
}

}  // namespace

const AddIn* AddInList::find(std::string_view uid) const {
  const auto found =
      std::ranges::find_if(items, [&](const AddIn& item) { return equals_ignoring_case(item.uid, uid); });
  return found == items.end() ? nullptr : &*found;
}

std::optional<Ruling> why_off(const AddIn& add_in) {
  if (!add_in.is_enabled) return Ruling{cat("the add-in ", add_in.title, " is turned off")};
  if (!add_in.type.empty() && add_in.type != "1" && add_in.type != "2")
    return Ruling{cat("the add-in ", add_in.title, " has the Type ", add_in.type, ", and only 1 and 2 are loaded")};
  if (parse_double(add_in.game_version).value_or(0) > kLatestGameVersion) {
    return Ruling{cat("the add-in ", add_in.title, " asks for version ", add_in.game_version,
                      " of the game, whose last is 1.05")};
  }
  return {};
}

bool is_official_uid(std::string_view uid) {
  return std::ranges::any_of(split_words("dao_prc_ dao_ep1_promo_ pc_gamer_tale da2_prc_"),
                             [&](std::string_view start) { return starts_with_ignoring_case(uid, start); });
}

AddIns::AddIns(NameIndex& names, const Layout& layout, Readings& readings)
    : list_(read_list("addins.xml", names, layout, readings)),
      offers_(read_list("offers.xml", names, layout, readings)) {
  for (const auto& [path, folder] : layout.game_folders()) {
    if (folder.has_settings && !list_.file) list_.state = AddInList::State::kMissing;
  }
  enabled_count_ = std::ranges::count_if(list_.items, [](const AddIn& item) { return !why_off(item); });
  for (const auto& [source, file] : layout.folders()) {
    if (source->area == Area::kAddIn && source->footing == Footing::kInstalled && source->title != Title::kSequel)
      folders_[static_cast<size_t>(source->root)].emplace(source->owner, file);
  }
  for (const ResourceId file : names.find("manifest.xml")) {
    const Source& source = layout.source_of(file);
    const bool is_installed = source.footing == Footing::kInstalled;
    // The game reads its list and not the manifests.
    if (is_installed && (source.area == Area::kOverride || list_of(source).find(source.owner) != nullptr)) continue;
    const DocumentPtr document = readings.open(file).value_or(nullptr);
    for (const AddIn& add_in : document ? add_ins_of(*document) : std::vector<AddIn>()) {
      manifests_.emplace(lower(add_in.uid), add_in);
      // A modder's working folder need not be named after the UID.
      if (source.footing == Footing::kPlanned && source.area == Area::kAddIn) manifests_.emplace(source.owner, add_in);
    }
  }
}

const AddIn* AddIns::describe(const Source& source) const {
  const AddIn* listed = list_of(source).find(source.owner);
  const auto own = manifests_.find(source.owner);
  if (own == manifests_.end()) return listed;
  return listed != nullptr && source.footing == Footing::kInstalled ? listed : &own->second;
}

size_t AddIns::position(const Source& source) const {
  const AddInList& list = list_of(source);
  const AddIn* listed = list.find(source.owner);
  return listed == nullptr ? list.items.size() : static_cast<size_t>(listed - list.items.data());
}

bool AddIns::has_folder(std::string_view uid) const {
  return std::ranges::any_of(folders_, [key = lower(uid)](const auto& folders) { return folders.contains(key); });
}

}  // namespace erfscope
