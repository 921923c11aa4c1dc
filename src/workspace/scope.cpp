#include "workspace/scope.h"

namespace erfscope {
namespace {

std::string folder_prefix(std::string_view scope) {
  return scope.empty() ? "" : cat(scope.substr(kFolderScope.size()), "/");
}

}  // namespace

Result<std::vector<ResourceId>> leaves_in(Workspace& workspace, std::string_view scope) {
  std::vector<ResourceId> leaves;
  const auto add = [&](ResourceId leaf) { leaves.push_back(leaf); };
  if (is_address(scope)) {
    workspace.for_each_leaf(TRY(workspace.resolve(scope)), add);
    return leaves;
  }
  const std::string prefix = folder_prefix(scope);
  for (const ResourceId file : workspace.files()) {
    if (workspace.path(file).starts_with(prefix)) workspace.for_each_leaf(file, add);
  }
  return leaves;
}

Result<std::vector<ResourceId>> contents_of(Workspace& workspace, std::string_view scope) {
  if (!is_address(scope)) return leaves_in(workspace, scope);
  return workspace.contents(TRY(workspace.open_archive(TRY(workspace.resolve(scope)))));
}

std::string path_in(const Workspace& workspace, std::string_view scope, ResourceId resource) {
  if (!is_address(scope)) return workspace.path(resource).substr(folder_prefix(scope).size());
  std::string path(workspace.name(resource));
  while (!resource.is_file()) {
    resource = workspace.container(resource.container).self;
    if (workspace.address(resource).size() <= scope.size()) break;
    path = cat(workspace.name(resource), "/", path);
  }
  return path;
}

}  // namespace erfscope
