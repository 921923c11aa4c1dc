#include "workspace/locate.h"

#include "text/encoding.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

Result<std::optional<ResourceId>> follow_path(Workspace& workspace, ResourceId start, std::string_view path) {
  const uint32_t id = TRY(workspace.open_inside(start));
  const std::string wanted = comparable_path(path);
  const uint64_t hash = fnv64(wanted);
  std::optional<ResourceId> alike;
  for (const ResourceId entry : workspace.contents(id)) {
    const std::string_view name = workspace.name(entry);
    if (name == path) return entry;
    const bool has_hash =
        workspace.is_nameless(entry) && workspace.container(id).archive->entry(entry.entry).name_hash == hash;
    if (alike || (name.size() > path.size() && !has_hash)) continue;
    const std::string candidate = comparable_path(name);
    if (has_hash || candidate == wanted) {
      alike = entry;
    } else if (wanted.starts_with(candidate + "\\") && (workspace.is_archive(entry) || workspace.open_inside(entry))) {
      alike = TRY(follow_path(workspace, entry, path.substr(name.size() + 1)));
    }
  }
  return alike;
}

}  // namespace

Result<ResourceId> locate_entry(Workspace& workspace, ResourceId archive, std::string_view path) {
  std::optional<ResourceId> found = TRY(follow_path(workspace, archive, path));
  if (found) return *found;
  const ResName wanted(path);
  if (file_name_of(path) == path) {
    workspace.for_each_leaf(archive, [&](ResourceId leaf) {
      if (!found && ResName(workspace.name(leaf)) == wanted) found = leaf;
    });
  }
  workspace.for_each_container([&](uint32_t id) {
    const ResourceId nested = workspace.container(id).self;
    const bool is_inside = workspace.address(nested).starts_with(workspace.address(archive) + "/");
    if (!found && is_inside && equals_ignoring_case(file_name_of(workspace.name(nested)), path)) found = nested;
  });
  if (!found) return fail(ErrorKind::kNotFound, workspace.path(archive), " has no entry \"", path, "\"");
  return *found;
}

std::optional<ResourceId> locate_file(const Workspace& workspace, std::string_view name) {
  const ResName wanted(name);
  std::optional<ResourceId> found;
  // Of two with the name, the one opened last.
  for (const ResourceId file : workspace.files()) {
    if (ResName(workspace.name(file)) == wanted && (!found || file.entry > found->entry)) found = file;
  }
  workspace.for_each_container([&](uint32_t id) {
    const ResourceId nested = workspace.container(id).self;
    if (!found && ResName(workspace.name(nested)) == wanted) found = nested;
  });
  return found;
}

}  // namespace erfscope
