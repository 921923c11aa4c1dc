// What the workspace tells of one resource.
#include "text/numbers.h"
#include "text/res_name.h"
#include "workspace/workspace.h"

namespace erfscope {

Result<ResourceId> Workspace::resolve(std::string_view address) {
  EntryPath path;
  for (const std::string_view step : split(address, '/'))
    path.push_back(static_cast<uint32_t>(std::min<uint64_t>(parse_unsigned(step).value_or(UINT32_MAX), UINT32_MAX)));
  const uint32_t id = path.front();
  if (!has_file(id)) return fail(ErrorKind::kNotFound, "that resource is not open (", address, ")");
  return follow({ResourceId::kFiles, id}, {path.begin() + 1, path.end()});
}

Result<ResourceId> Workspace::follow(ResourceId file, const EntryPath& path) {
  ResourceId resource = file;
  for (const uint32_t entry : path) {
    const uint32_t container = TRY(open_inside(resource));
    if (entry >= entries(container).end())
      return fail(ErrorKind::kNotFound, "that resource is not open (", address(resource), "/", entry, ")");
    resource = {container, entry};
  }
  return resource;
}

EntryPath Workspace::entry_path(ResourceId resource) const {
  if (resource.is_file()) return {};
  EntryPath path = entry_path(containers_[resource.container].self);
  path.push_back(resource.entry);
  return path;
}

ResourceId Workspace::file_of(ResourceId resource) const {
  while (!resource.is_file()) resource = containers_[resource.container].self;
  return resource;
}

bool Workspace::is_present(ResourceId resource) const {
  if (resource.is_file()) return true;
  const Container& holder = containers_[resource.container];
  const ContentPtr& held = holder.outer ? holder.outer : holder.content;
  return entries(resource.container).is_present(resource.entry) && content(holder.self) == held.get() &&
         is_present(holder.self);
}

bool Workspace::is_hidden(ResourceId resource) const {
  return files_[file_of(resource).entry].treatment == Treatment::kHidden;
}

std::string Workspace::address(ResourceId resource) const {
  if (resource.is_file()) return cat(resource.entry);
  return cat(address(containers_[resource.container].self), "/", resource.entry);
}

std::string_view Workspace::name(ResourceId resource) const {
  if (resource.is_file()) return file_name_of(files_[resource.entry].path);
  return entries(resource.container).name(resource.entry);
}

std::string Workspace::path(ResourceId resource) const {
  return resource.is_file() ? files_[resource.entry].path : cat(location(resource), "/", name(resource));
}

std::string Workspace::location(ResourceId resource) const {
  if (!resource.is_file()) return path(containers_[resource.container].self);
  const std::string& whole = files_[resource.entry].path;
  return whole.substr(0, std::max<size_t>(whole.size() - name(resource).size(), 1) - 1);
}

Family Workspace::family(ResourceId resource) const {
  const bool is_old = !resource.is_file() && is_aurora(containers_[resource.container].archive->catalog().format);
  return is_old ? Family::kAurora : Family::kDragonAge;
}

Content* Workspace::content(ResourceId resource) const {
  return resource.is_file() ? change_set(resource).file().get() : entries(resource.container).opened(resource.entry);
}

const Entry* Workspace::stored_entry(ResourceId resource) const {
  const Content* held = content(resource);
  if (held != nullptr && (!held->is_stored_entry() || held->is_changed())) return nullptr;
  return &containers_[resource.container].archive->entry(resource.entry);
}

bool Workspace::is_locked(ResourceId resource) const {
  return !resource.is_file() && containers_[resource.container].archive->is_locked() &&
         stored_entry(resource) != nullptr;
}

bool Workspace::is_nameless(ResourceId resource) const {
  return !resource.is_file() && entries(resource.container).goes_by_hash(resource.entry);
}

Status Workspace::check(ResourceId resource) const {
  if (stored_entry(resource) != nullptr) TRY(containers_[resource.container].archive->check(resource.entry));
  const std::optional<uint32_t> id = container_id(resource);
  return id && containers_[*id].error ? Failure(*containers_[*id].error) : Status();
}

uint64_t Workspace::size(ResourceId resource) const {
  const Content* held = content(resource);
  return held != nullptr ? held->size() : stored_entry(resource)->size;
}

Result<SourcePtr> Workspace::stream(ResourceId resource) const {
  const Content* held = content(resource);
  return held != nullptr ? held->stream() : containers_[resource.container].archive->stream(resource.entry);
}

Result<Bytes> Workspace::read(ResourceId resource) const {
  const Content* held = content(resource);
  return held != nullptr ? held->read() : containers_[resource.container].archive->read(resource.entry);
}

uint64_t Workspace::revision(ResourceId resource) const {
  const Content* held = content(resource);
  return held != nullptr ? held->revision() : 0;
}

Status Workspace::verify(ResourceId resource) const {
  const Content* held = content(resource);
  return held != nullptr ? held->verify() : Status();
}

}  // namespace erfscope
