#include "mods/mod_files.h"

#include "text/res_name.h"
#include "workspace/scope.h"

namespace erfscope {
namespace {

Status add_mod_file(Workspace& workspace, ResourceId resource, std::string path, bool unpacks, Unpacking unpacking,
                    std::vector<ModFile>& files) {
  std::ranges::replace(path, '\\', '/');
  const std::optional<uint32_t> id = workspace.container_id(resource);
  if (id && workspace.container(*id).error && unpacks) TRY(workspace.open_archive(resource));
  if (!unpacks || !is_package(workspace, resource) || extension_of(path).starts_with("xls")) {
    files.push_back({std::move(path), resource});
    return {};
  }
  for (const ResourceId entry : workspace.contents(*id)) {
    TRY(add_mod_file(workspace, entry, cat(path, path.empty() ? "" : "/", workspace.name(entry)),
                     unpacking == Unpacking::kAll, unpacking, files));
  }
  return {};
}

}  // namespace

bool is_package(const Workspace& workspace, ResourceId resource) {
  const std::optional<uint32_t> id = workspace.container_id(resource);
  return id && workspace.container(*id).archive && is_download(workspace.container(*id).archive->catalog().format);
}

Result<std::vector<ResourceId>> open_files_in(Workspace& workspace, std::string_view scope) {
  if (is_address(scope)) {
    const ResourceId resource = TRY(workspace.resolve(scope));
    return resource.is_file() ? std::vector{resource} : std::vector<ResourceId>();
  }
  const std::string folder = scope.empty() ? "" : cat(scope.substr(kFolderScope.size()), "/");
  std::vector<ResourceId> files = workspace.files();
  std::erase_if(files, [&](ResourceId file) { return !workspace.path(file).starts_with(folder); });
  return files;
}

Result<std::vector<ModFile>> files_of_download(Workspace& workspace, std::string_view scope, Unpacking unpacking) {
  std::vector<ModFile> files;
  if (is_address(scope)) {
    const ResourceId resource = TRY(workspace.resolve(scope));
    const std::string name(is_package(workspace, resource) ? "" : file_name_of(workspace.name(resource)));
    TRY(add_mod_file(workspace, resource, name, true, unpacking, files));
    return files;
  }
  for (const ResourceId file : TRY(open_files_in(workspace, scope)))
    TRY(add_mod_file(workspace, file, path_in(workspace, scope, file), unpacking == Unpacking::kAll, unpacking, files));
  return files;
}

Result<std::vector<ModFile>> files_of_mod(GameFiles& game, std::string_view mod) {
  const Resolver& resolver = game.resolver();
  std::vector<ModFile> files;
  std::set<std::string> others;
  for (const ResourceId file : game.workspace.files()) {
    const std::optional<uint32_t> id = game.workspace.container_id(file);
    const bool has_entries = id && game.workspace.container(*id).archive && game.workspace.entries(*id).end() > 0;
    // An archive in override is a mod of its own.
    const Standing& standing = resolver.standing(has_entries ? ResourceId{*id, 0} : file);
    const Source& source = resolver.layout().source_of(file);
    if (standing.mod == "The game" || source.area == Area::kOutside) continue;
    if (equals_ignoring_case(standing.mod, mod) ||
        (source.area == Area::kAddIn && equals_ignoring_case(source.owner, mod))) {
      files.push_back({cat(source.folder, source.folder.empty() ? "" : "/", game.workspace.name(file)), file});
    } else if (!standing.is_official) {
      others.insert(standing.mod);
    }
  }
  if (!files.empty()) return files;
  return fail(ErrorKind::kNotFound, "there is no mod \"", mod, "\"",
              others.empty() ? "" : ". There are: ", join({others.begin(), others.end()}, ", "));
}

}  // namespace erfscope
