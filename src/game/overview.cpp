#include "game/overview.h"

namespace erfscope {
namespace {

std::string edition_of(const Resolver& resolver) {
  const Playthrough& playthrough = resolver.playthrough();
  const auto is_installed = [&](std::string_view uid) { return playthrough.add_ins().has_folder(uid); };
  const bool has_all_content = std::ranges::all_of(
      split_words("dao_prc_cp_1 dao_prc_cp_2 dao_prc_cp_3 dao_prc_drk dao_prc_gib dao_prc_lel dao_prc_str"),
      is_installed);
  std::string edition(playthrough.rules().name);
  if (is_installed(kAwakening)) edition += has_all_content ? ", Ultimate Edition" : " with Awakening";
  for (const auto& [path, folder] : resolver.layout().game_folders()) {
    if (!folder.store.empty()) return cat(edition, " (", folder.store, ")");
  }
  return edition;
}

std::vector<AddInState> add_in_states(const AddIns& add_ins) {
  std::vector<AddInState> states;
  for (const AddIn& item : add_ins.list().items) {
    const std::optional<Ruling> off = why_off(item);
    states.push_back({item.uid, item.title, !off, item.is_official || is_official_uid(item.uid),
                      off && item.is_enabled ? std::optional(off->reason) : std::nullopt});
  }
  for (const Root root : {Root::kInstall, Root::kDocuments}) {
    for (const auto& [uid, file] : add_ins.folders(root)) {
      if (add_ins.list().find(uid) != nullptr || std::ranges::contains(states, uid, &AddInState::uid)) continue;
      if (uid == kAwakening) states.push_back({uid, "Awakening", true, true});
      if (uid != kAwakening && add_ins.list().is_binding())
        states.push_back({uid, uid, false, is_official_uid(uid), "AddIns.xml does not list it"});
    }
  }
  return states;
}

}  // namespace

bool is_install_open(GameFiles& game) {
  const Layout& layout = game.resolver().layout();
  // Saves alone make no install.
  return std::ranges::any_of(layout.folders(), [&](const auto& folder) {
    const Source& source = *folder.first;
    const bool is_game_folder = source.title || layout.game_folders().contains(lower(source.root_path));
    return source.footing == Footing::kInstalled && source.area != Area::kOutside && is_game_folder;
  });
}

Overview overview_of(GameFiles& game) {
  const Resolver& resolver = game.resolver();
  Overview overview{.game = edition_of(resolver),
                    .has_install = resolver.layout().has_install(),
                    .add_ins = add_in_states(resolver.playthrough().add_ins())};
  for (const auto& [source, file] : resolver.layout().folders())
    overview.has_documents |= source->footing == Footing::kInstalled && source->root == Root::kDocuments;
  std::map<std::string, ModSize> mods;
  for (const ResourceId resource : game.names.all()) {
    const Standing& standing = resolver.standing(resource);
    overview.official_files += standing.is_official ? 1 : 0;
    if (standing.is_official || standing.source->area == Area::kOutside) continue;
    if (!is_loaded_by_name(game.workspace.name(resource))) continue;
    ModSize& mod = mods.try_emplace(lower(standing.mod), ModSize{standing.mod}).first->second;
    ++mod.files;
    mod.loaded += standing.excluded ? 0 : 1;
    mod.is_installed |= standing.source->footing == Footing::kInstalled;
  }
  for (auto& [key, mod] : mods) overview.mods.push_back(std::move(mod));
  return overview;
}

}  // namespace erfscope
