#include "mods/trial.h"

namespace erfscope {
namespace {

std::string documents_folder(GameFiles& game) {
  const Layout& layout = game.resolver().layout();
  for (const GameFolder& folder : std::views::values(layout.game_folders())) {
    if (folder.is_documents) return folder.path;
  }
  for (const auto& [source, file] : layout.folders()) {
    if (source->footing == Footing::kInstalled && source->root == Root::kDocuments &&
        starts_with_ignoring_case(game.workspace.path(file), source->root_path + source->folder))
      return source->root_path;
  }
  return game.resolver().playthrough().campaign().title == Title::kSequel ? "Documents/BioWare/Dragon Age 2/"
                                                                          : "Documents/BioWare/Dragon Age/";
}

}  // namespace

Trial::Trial(GameFiles& real, const std::vector<NewFile>& laid, const std::vector<ResourceId>& removed, bool lie_apart)
    : real_(real), first_id_(static_cast<uint32_t>(real.workspace.next_file_id())) {
  Workspace& workspace = game.workspace;
  const std::string documents = lie_apart ? "The copy/" : documents_folder(real);
  std::unordered_map<std::string, size_t> ordinals;
  for (const NewFile& file : laid) {
    const size_t ordinal = ordinals.size();
    if (!ordinals.emplace(lower(documents + file.path), ordinal).second) continue;
    workspace.add_file(first_id_ + static_cast<uint32_t>(ordinal), documents + file.path, file.content,
                       Treatment::kByExtension);
  }
  std::unordered_set<uint32_t> gone;
  for (const ResourceId file : removed) gone.insert(file.entry);
  for (const ResourceId file : real.workspace.files()) {
    const auto same = ordinals.find(lower(real.workspace.path(file)));
    if (same != ordinals.end()) overwritten_[same->second] = file;
    if (same == ordinals.end() && !gone.contains(file.entry)) workspace.share_file(real.workspace, file);
  }
  while (workspace.index_some() > 0) {
  }
  game.choose(real.choice());
  game.documents.choose_encoding({}, real.documents.common_encoding());
  for (uint32_t ordinal = 0; ordinal < ordinals.size(); ++ordinal)
    workspace.for_each_leaf({ResourceId::kFiles, first_id_ + ordinal}, [&](ResourceId leaf) { laid_.push_back(leaf); });
}

std::optional<ResourceId> Trial::overwritten_by(size_t ordinal) const {
  return overwritten_.contains(ordinal) ? std::optional(overwritten_.at(ordinal)) : std::nullopt;
}

ResourceId Trial::real_resource(ResourceId resource, std::optional<ResourceId> origin) const {
  const ResourceId file = origin.value_or(game.workspace.file_of(resource));
  return real_.workspace.follow(file, game.workspace.entry_path(resource)).value_or(file);
}

}  // namespace erfscope
