#include "game/order/layout.h"

#include "base/sorting.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

struct Sign {
  std::string_view path;
  Root root = Root::kInstall;
  std::optional<Title> title;
  std::string_view store;
};

constexpr auto kSigns = std::to_array<Sign>({
    {"/packages/core/data/2da.erf", Root::kInstall, Title::kOrigins},
    {"/modules/single player/data/", Root::kInstall, Title::kOrigins},
    {"/packages/core/data/2da.rim", Root::kInstall, Title::kSequel},
    {"/modules/campaign_base/data/", Root::kInstall, Title::kSequel},
    {"/bin_ship/dragonage2", Root::kInstall, Title::kSequel},
    {"/bin_ship/", Root::kInstall},
    {"/goggame-", Root::kInstall, {}, "GOG"},
    {"/__support/userdocs/", Root::kInstall, {}, "GOG"},
    {"/settings/addins.xml", Root::kDocuments},
    {"/settings/dragonage.ini", Root::kDocuments},
    {"/settings/profile.dap", Root::kDocuments},
});

std::string folder_of(std::string path) {
  std::ranges::replace(path, '\\', '/');
  path.resize(std::max<size_t>(path.size() - file_name_of(path).size(), 1) - 1);
  return path;
}

std::string_view last_folder(std::string_view path) {
  if (path.ends_with('/')) path.remove_suffix(1);
  return file_name_of(path);
}

// The first folder below override, as people keep their mods apart.
std::string mod_in_override(const Source& source) {
  const std::vector<std::string_view> parts = split(source.folder, '/');
  if (parts.size() > 3) return std::string(parts[3]);
  return source.archive.empty() ? "Loose files in override" : source.archive;
}

std::string name_mod(const Source& source) {
  if (!source.download.empty()) return source.download;
  if (source.footing == Footing::kLoose) {
    if (!source.archive.empty()) return source.archive;
    return source.root_path.empty() ? "Loose files" : std::string(last_folder(source.root_path));
  }
  if (source.area == Area::kOverride) return mod_in_override(source);
  return source.archive.empty() ? source.folder : source.archive;
}

}  // namespace

Layout::Layout(const Workspace& workspace, NameIndex& names)
    : workspace_(workspace), has_base_game_(!names.find("m2da_base.gda").empty()) {
  for (const ResourceId file : workspace.files()) note_signs(file);
  for (const ResourceId config : names.find("moduleconfig.xml")) {
    const std::string folder = folder_of(workspace.path(config));
    if (equals_ignoring_case(file_name_of(folder), "fomod")) installers_.push_back(folder.substr(0, folder.size() - 5));
  }
  std::set<const Source*> seen;
  for (const ResourceId file : workspace.files()) {
    const Source& source = source_of(file);
    if (seen.insert(&source).second) folders_.emplace_back(&source, file);
  }
}

void Layout::note_signs(ResourceId file) {
  const std::string path = workspace_.path(file);
  const std::string lowered = cat("/", lower(path));
  if (lowered.ends_with("/2da.erf")) data_folders_.push_back(folder_of(path));
  const auto folder_at = [&](size_t end) -> GameFolder& {
    return game_folders_.try_emplace(lowered.substr(1, end), GameFolder{.path = path.substr(0, end)}).first->second;
  };
  if (const size_t at = lowered.find("/characters/"); at != std::string::npos && lowered.contains("/saves/"))
    folder_at(at).is_documents = true;
  for (const Sign& sign : kSigns) {
    const size_t at = lowered.find(sign.path);
    // What a mod brings along makes no game folder.
    if (at == std::string::npos || lowered.rfind("/override/", at) != std::string::npos) continue;
    GameFolder& folder = folder_at(at);
    (sign.root == Root::kInstall ? folder.is_install : folder.is_documents) = true;
    folder.has_settings |= sign.path.starts_with("/settings/");
    if (sign.title) folder.title = sign.title;
    if (lowered.contains("/steamapps/")) folder.store = "Steam";
    if (!sign.store.empty()) folder.store = sign.store;
    return;
  }
}

bool Layout::has_install() const {
  return std::ranges::any_of(game_folders_, [](const auto& known) { return known.second.is_install; });
}

void Layout::settle_root(Source& source) const {
  const std::string path = cat("/", lower(source.root_path));
  const auto known = game_folders_.find(path.substr(1));
  const GameFolder folder = known == game_folders_.end() ? GameFolder() : known->second;
  source.title = folder.title;
  if (path.ends_with("/dragon age 2/") || path.ends_with("/dragon age ii/") || source.owner == "campaign_base")
    source.title = Title::kSequel;
  if (path.ends_with("/bioware/dragon age/")) source.title = Title::kOrigins;
  if (path.ends_with("/contents/")) source.footing = Footing::kPlanned;

  const bool is_named_documents = path.ends_with("/bioware/dragon age/") || path.ends_with("/bioware/dragon age 2/");
  const bool is_named_install = path.contains("/steamapps/") || path.contains("/program files");
  const bool is_documents = folder.is_documents || source.footing == Footing::kPlanned || is_named_documents;
  const bool is_install = folder.is_install || (is_named_install && !is_documents);
  // Without a sign, each is taken to be where it usually is.
  const bool is_usually_installed =
      source.area != Area::kOverride && source.area != Area::kAddIn && source.section != "override";
  const bool is_in_install = is_install == is_documents ? is_usually_installed : is_install;
  source.root = is_in_install ? Root::kInstall : Root::kDocuments;
}

void Layout::note_installer(Source& source, std::string_view path) const {
  const std::string inside = cat(path, "/");
  for (const std::string& installer : installers_) {
    if (!inside.starts_with(installer)) continue;
    if (starts_with_ignoring_case(inside.substr(installer.size()), "fomod/"))
      source.never = "the fomod folder is for the installer, not for the game";
    // Unpacked into the game's folders, all of its alternatives are loaded.
    if (source.footing == Footing::kInstalled && source.root_path.size() < installer.size()) continue;
    source.installer = cat("/", installer);
    if (source.footing == Footing::kInstalled) source.footing = Footing::kPlanned;
    if (source.download.empty()) source.download = last_folder(installer);
    source.root = Root::kDocuments;
  }
}

Source Layout::loose_folder(const std::string& path) const {
  Source source = parse_folder(path);
  if (source.footing == Footing::kLoose && std::ranges::contains(data_folders_, path)) {
    source = parse_folder("packages/core/data");
    source.root_path = path.empty() ? "" : path + "/";
  }
  if (source.footing != Footing::kLoose) {
    settle_root(source);
    return source;
  }
  for (const auto& [key, folder] : game_folders_) {
    if (key.empty() || !starts_with_ignoring_case(source.root_path, key)) continue;
    return {.root_path = folder.path,
            .folder = path.substr(std::min(key.size(), path.size())),
            .footing = Footing::kInstalled,
            .root = folder.is_install ? Root::kInstall : Root::kDocuments,
            .area = Area::kOutside,
            .title = folder.title,
            .never = "it is not in a folder that the game loads resources from"};
  }
  return source;
}

Source Layout::packed_folder(ResourceId zip, std::string_view path) const {
  const Source& around = source_of(zip);
  const std::string_view name = file_name_of(workspace_.name(zip));
  if (around.footing == Footing::kInstalled || !around.never.empty()) {
    Source source = around;
    append(source.folder, "/", name, path.empty() ? "" : "/", path);
    if (source.never.empty()) source.never = cat("it is still packed in ", name, ", which the game cannot open");
    source.download = name;
    return source;
  }
  Source source = parse_folder(path);
  if (source.footing != Footing::kLoose) {
    source.footing = Footing::kPlanned;
    settle_root(source);
  }
  source.root_path = cat(workspace_.path(zip), "/", source.root_path);
  source.download = name;
  const std::string extension = extension_of(name);
  if (extension == "dazip" && !starts_with_ignoring_case(cat(path, "/"), "contents/"))
    source.never = "only what a DAZIP has under Contents is installed";
  if (extension == "dadbdata") source.never = "it is an export for the toolset's database, not for the game";
  return source;
}

const Source& Layout::folder_source(ResourceId member) const {
  const std::string path = folder_of(workspace_.path(member));
  if (const auto known = by_folder_.find(path); known != by_folder_.end()) return known->second;
  Source source = member.is_file() ? loose_folder(path)
                                   : packed_folder(workspace_.container(member.container).self,
                                                   folder_of(std::string(workspace_.name(member))));
  note_installer(source, path);
  source.mod = name_mod(source);
  return by_folder_.emplace(path, std::move(source)).first->second;
}

Source Layout::archive_source(ResourceId archive) const {
  Source source = source_of(archive);
  const std::string_view name = file_name_of(workspace_.name(archive));
  const bool is_placed = source.footing != Footing::kLoose;
  if (is_placed && !source.archive.empty()) source.never = "the game does not look into an archive inside an archive";
  if (is_placed && source.never.empty() && !is_opened_as_archive(name))
    source.never = cat("the game does not open ", name, ", which is not named .erf");
  source.archive = name;
  source.packing = extension_of(name).starts_with("rim") ? Packing::kRim : Packing::kErf;
  if (source.packing == Packing::kRim && source.section == "data") source.section = "data-rims";
  if (source.packing == Packing::kRim && source.section == "env") {
    source.section = "level";
    const std::string_view folder = file_name_of(source.folder);
    source.level = lower(equals_ignoring_case(folder, "env") ? name.substr(0, name.find_first_of("._")) : folder);
  }
  source.mod = name_mod(source);
  return source;
}

const Source& Layout::source_of(ResourceId resource) const {
  if (resource.is_file() || is_download(workspace_.container(resource.container).archive->catalog().format))
    return folder_source(resource);
  if (const auto known = by_archive_.find(resource.container); known != by_archive_.end()) return known->second;
  Source source = archive_source(workspace_.container(resource.container).self);
  return by_archive_.emplace(resource.container, std::move(source)).first->second;
}

std::string Layout::public_path(ResourceId resource) const {
  const ResourceId file = workspace_.file_of(resource);
  const Source& source = source_of(file);
  std::string path = workspace_.path(resource).substr(source.root_path.size());
  if (source.footing != Footing::kInstalled) return path;
  return cat(source.root == Root::kInstall ? "Game/" : "Documents/", source.folder, source.folder.empty() ? "" : "/",
             workspace_.path(resource).substr(workspace_.path(file).size() - workspace_.name(file).size()));
}

std::string Layout::without_private_paths(std::string text) const {
  std::vector<const Source*> sources;
  for (const auto& [source, file] : folders_) {
    if (!source->root_path.empty() && text.contains(source->root_path)) sources.push_back(source);
  }
  sort_by(sources, [](const Source* a, const Source* b) { return a->root_path.size() > b->root_path.size(); });
  // Marks keep one replacement from being taken for a path by the next.
  constexpr auto kMarks = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"\x01", "Documents/"}, {"\x02", "Game/"}, {"\x03", ""}});
  const auto replace = [&](std::string_view from, std::string_view to) {
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + 1)) {
      if (at == 0 || text[at - 1] == ' ') text.replace(at, from.size(), to);
    }
  };
  for (const Source* source : sources) {
    const size_t mark = source->footing == Footing::kInstalled ? static_cast<size_t>(source->root) : 2;
    replace(source->root_path, kMarks[mark].first);
  }
  for (const auto& [mark, word] : kMarks) replace(mark, word);
  return text;
}

}  // namespace erfscope
