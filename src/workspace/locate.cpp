#include "workspace/locate.h"

#include "base/limits.h"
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

// How many folders two paths have in common at their ends.
size_t common_folders(std::string_view a, std::string_view b) {
  const std::vector<std::string_view> ours = split(a, '/');
  const std::vector<std::string_view> theirs = split(b, '/');
  size_t common = 0;
  while (common < std::min(ours.size(), theirs.size()) &&
         equals_ignoring_case(ours[ours.size() - 1 - common], theirs[theirs.size() - 1 - common]))
    ++common;
  return common;
}

// Where the search for a name has not been.
std::string unsearched_in(const Workspace& workspace, ResourceId archive) {
  const ResourceId file = workspace.file_of(archive);
  if (workspace.is_partly_indexed(file)) {
    return cat(" within the limit of ", grouped(limits::kNestedArchivesIndexed), " archives and ",
               grouped(limits::kNestedEntriesIndexed), " entries nested in one file. Give its whole path");
  }
  for (const uint32_t id : workspace.damaged_containers()) {
    const Container& container = workspace.container(id);
    if (workspace.file_of(container.self) == file && container.error->kind() == ErrorKind::kLimit)
      return cat(" as far as it is read: ", container.error->message());
  }
  return "";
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
  if (!found)
    return fail(ErrorKind::kNotFound, workspace.path(archive), " has no entry \"", path, "\"",
                unsearched_in(workspace, archive));
  return *found;
}

std::vector<ResourceId> locate_files(const Workspace& workspace, std::string_view name, std::string_view folders) {
  const ResName wanted(name);
  std::vector<ResourceId> found;
  for (const ResourceId file : workspace.files()) {
    if (ResName(workspace.name(file)) == wanted) found.push_back(file);
  }
  const bool has_file = !found.empty();
  workspace.for_each_container([&](uint32_t id) {
    const ResourceId nested = workspace.container(id).self;
    if (!has_file && ResName(workspace.name(nested)) == wanted) found.push_back(nested);
  });
  size_t most = 0;
  for (const ResourceId file : found) most = std::max(most, common_folders(workspace.location(file), folders));
  std::erase_if(found, [&](ResourceId file) { return common_folders(workspace.location(file), folders) < most; });
  return found;
}

std::string telling_folders(const Workspace& workspace, ResourceId file) {
  const std::string location = workspace.location(file);
  size_t needed = 1;
  for (const ResourceId other : locate_files(workspace, workspace.name(file), "")) {
    if (other != file) needed = std::max(needed, common_folders(location, workspace.location(other)) + 1);
  }
  size_t start = location.size();
  while (start > 0 && (location[start - 1] != '/' || --needed > 0)) --start;
  return location.substr(start);
}

bool is_renamed_copy(std::string_view name, std::string_view original) {
  const std::string_view stem = stem_of(original);
  if (extension_of(name) != extension_of(original) || !starts_with_ignoring_case(stem_of(name), stem)) return false;
  const std::string_view added = trim(stem_of(name).substr(stem.size()));
  return (added.starts_with('(') && added.ends_with(')')) || added.starts_with("- ") || added.starts_with("copy");
}

}  // namespace erfscope
