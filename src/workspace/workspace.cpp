#include "workspace/workspace.h"

#include "base/limits.h"
#include "base/sorting.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

// An archive can hold archives without end. Past these, they open when asked for and are not indexed.
constexpr uint32_t kMostNestedArchives = 2000;
constexpr uint64_t kMostNestedEntries = limits::kArchiveEntries;

// Without letter case, and with a folder's contents next to one another.
bool path_precedes(std::string_view a, std::string_view b) {
  const auto rank = [](char c) { return c == '/' ? 0 : static_cast<uint8_t>(lower(c)); };
  return std::ranges::lexicographical_compare(a, b, {}, rank, rank);
}

}  // namespace

void Workspace::add_file(uint32_t id, std::string path, SourcePtr source, Treatment treatment) {
  if (id >= files_.size()) files_.resize(size_t{id} + 1);
  const bool may_be_archive = treatment == Treatment::kByContent || has_archive_extension(path);
  if (treatment != Treatment::kHidden && may_be_archive) waiting_.push_back({ResourceId::kFiles, id});
  files_[id] = {std::move(path), std::move(source), treatment};
  sorted_files_.clear();
  ++version_;
}

void Workspace::remove_file(uint32_t id) {
  if (id >= files_.size()) return;
  files_[id] = {};
  ++removals_;
  std::erase_if(waiting_, [&](ResourceId resource) { return file_of(resource) == id; });
  for (uint32_t container = 1; container < containers_.size(); ++container) {
    if (file_of(containers_[container].self) != id) continue;
    container_ids_.erase(containers_[container].self.key());
    containers_[container] = {containers_[container].self};
  }
  sorted_files_.clear();
  ++version_;
}

uint32_t Workspace::file_of(ResourceId resource) const {
  while (!resource.is_file()) resource = containers_[resource.container].self;
  return resource.entry;
}

size_t Workspace::index_some() {
  constexpr int kAtOnce = 8;
  for (int done = 0; done < kAtOnce && !waiting_.empty(); ++done) {
    const ResourceId resource = waiting_.front();
    waiting_.pop_front();
    index(resource);
  }
  return waiting_.size();
}

void Workspace::index(ResourceId resource) {
  if (!has_archive_extension(name(resource)) && !is_archive(resource)) return;
  File& file = files_[file_of(resource)];
  if (file.nested_entries > kMostNestedEntries) return;
  const Result<uint32_t> id = open_archive(resource);
  if (!id) return;
  containers_[*id].is_indexed = true;
  if (!resource.is_file()) file.nested_entries += containers_[*id].archive->size();
  queue_nested(*id);
  ++version_;
}

void Workspace::queue_nested(uint32_t id) {
  const Archive& archive = *containers_[id].archive;
  if (archive.is_locked() || !containers_[id].is_indexed) return;
  uint32_t& nested = files_[file_of(containers_[id].self)].nested_archives;
  for (uint32_t entry = 0; entry < archive.size() && nested < kMostNestedArchives; ++entry) {
    if (!has_archive_extension(archive.name(entry))) continue;
    waiting_.push_back({id, entry});
    ++nested;
  }
}

Result<ResourceId> Workspace::resolve(std::string_view address) {
  std::optional<ResourceId> resource;
  for (const std::string_view step : split(address, '/')) {
    const uint32_t container = resource ? TRY(open_archive(*resource)) : ResourceId::kFiles;
    const uint64_t index = parse_unsigned(step).value_or(UINT64_MAX);
    const bool exists =
        resource ? index < containers_[container].archive->size() : index < files_.size() && files_[index].source;
    if (!exists) return fail(ErrorKind::kNotFound, "that resource is not open (", address, ")");
    resource = {container, static_cast<uint32_t>(index)};
  }
  return *resource;
}

std::string Workspace::address(ResourceId resource) const {
  return resource.is_file() ? cat(resource.entry)
                            : cat(address(containers_[resource.container].self), "/", resource.entry);
}

std::string_view Workspace::name(ResourceId resource) const {
  if (resource.is_file()) return file_name_of(files_[resource.entry].path);
  return containers_[resource.container].archive->name(resource.entry);
}

std::string Workspace::path(ResourceId resource) const {
  return resource.is_file() ? files_[resource.entry].path : cat(location(resource), "/", name(resource));
}

std::string Workspace::location(ResourceId resource) const {
  if (!resource.is_file()) return path(containers_[resource.container].self);
  const std::string& whole = files_[resource.entry].path;
  return whole.substr(0, std::max<size_t>(whole.size() - name(resource).size(), 1) - 1);
}

uint64_t Workspace::size(ResourceId resource) const {
  if (resource.is_file()) return files_[resource.entry].source->size();
  return containers_[resource.container].archive->entry(resource.entry).size;
}

Family Workspace::family(ResourceId resource) const {
  const bool is_old =
      !resource.is_file() && containers_[resource.container].archive->catalog().format <= ArchiveFormat::kRim;
  return is_old ? Family::kAurora : Family::kDragonAge;
}

Status Workspace::check(ResourceId resource) const {
  if (!resource.is_file()) TRY(containers_[resource.container].archive->check(resource.entry));
  const std::optional<uint32_t> id = container_id(resource);
  return id && containers_[*id].error ? Failure(*containers_[*id].error) : Status();
}

Result<SourcePtr> Workspace::stream(ResourceId resource) const {
  if (resource.is_file()) return files_[resource.entry].source;
  return containers_[resource.container].archive->stream(resource.entry);
}

Result<Bytes> Workspace::read(ResourceId resource) const {
  if (resource.is_file()) return files_[resource.entry].source->read_all();
  return containers_[resource.container].archive->read(resource.entry);
}

std::optional<uint32_t> Workspace::container_id(ResourceId resource) const {
  const auto found = container_ids_.find(resource.key());
  return found == container_ids_.end() ? std::nullopt : std::optional(found->second);
}

bool Workspace::is_archive(ResourceId resource) const {
  const Result<SourcePtr> source = stream(resource);
  return source && detect_archive((*source)->read_up_to(0, kArchiveProbe).value_or(Bytes()));
}

Result<uint32_t> Workspace::open_archive(ResourceId resource) {
  std::optional<uint32_t> id = container_id(resource);
  if (!id) {
    const uint32_t depth = resource.is_file() ? 0 : containers_[resource.container].depth + 1;
    Result<std::shared_ptr<Archive>> archive = stream(resource).and_then(Archive::open);
    if (depth > limits::kArchiveNesting) {
      archive = fail(ErrorKind::kLimit, "archives are nested deeper than the limit of ", limits::kArchiveNesting);
    }
    if (!archive && archive.error().kind() == ErrorKind::kNeedsPassword) return Failure(archive.error());
    id = static_cast<uint32_t>(containers_.size());
    containers_.push_back({resource, depth, false, archive.value_or(nullptr)});
    if (!archive) containers_.back().error = archive.error();
    container_ids_[resource.key()] = *id;
  }
  if (const std::optional<Error>& error = containers_[*id].error) return Failure(error->within(path(resource)));
  return *id;
}

Status Workspace::unlock(ResourceId archive, std::string_view password) {
  const uint32_t id = TRY(open_archive(archive));
  if (!containers_[id].archive->is_locked()) return {};
  TRY(containers_[id].archive->unlock(password));
  queue_nested(id);
  ++version_;
  return {};
}

void Workspace::recover_name(ResourceId resource, std::string_view name) {
  containers_[resource.container].archive->recover_name(resource.entry, name);
  ++version_;
}

const std::vector<ResourceId>& Workspace::files() const {
  if (!sorted_files_.empty()) return sorted_files_;
  for (uint32_t id = 0; id < files_.size(); ++id) {
    if (files_[id].treatment != Treatment::kHidden) sorted_files_.push_back({ResourceId::kFiles, id});
  }
  sort_by(sorted_files_,
          [&](ResourceId a, ResourceId b) { return path_precedes(files_[a.entry].path, files_[b.entry].path); });
  return sorted_files_;
}

void Workspace::for_each_leaf(ResourceId resource, const std::function<void(ResourceId)>& visit) const {
  const std::optional<uint32_t> id = container_id(resource);
  if (!id || !containers_[*id].is_indexed) return visit(resource);
  const Archive& archive = *containers_[*id].archive;
  const bool has_nested = files_[file_of(resource)].nested_archives > 0;
  for (uint32_t entry = 0; entry < archive.size(); ++entry)
    has_nested ? for_each_leaf({*id, entry}, visit) : visit({*id, entry});
}

void Workspace::for_each_container(const std::function<void(uint32_t)>& visit) const {
  for (uint32_t id = 1; id < containers_.size(); ++id) {
    if (containers_[id].archive || containers_[id].error) visit(id);
  }
}

}  // namespace erfscope
