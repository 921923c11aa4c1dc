// What is open, and the indexing of its archives.
#include "workspace/workspace.h"

#include "archive/catalog_codec.h"
#include "base/limits.h"
#include "base/sorting.h"
#include "filetypes/file_types.h"

namespace erfscope {
namespace {

// Without letter case, and with a folder's contents next to one another.
bool path_precedes(std::string_view a, std::string_view b) {
  const auto rank = [](char c) { return c == '/' ? 0 : static_cast<uint8_t>(lower(c)); };
  return std::ranges::lexicographical_compare(a, b, {}, rank, rank);
}

}  // namespace

std::span<const ResourceId> take_neighbours(std::span<const ResourceId>& resources) {
  size_t count = 0;
  while (count < resources.size() && resources[count].container == resources[0].container) ++count;
  return std::exchange(resources, resources.subspan(count)).first(count);
}

void Workspace::add_file(uint32_t id, std::string path, SourcePtr source, Treatment treatment, ByteView index) {
  if (id >= files_.size()) files_.resize(size_t{id} + 1);
  const bool may_be_archive = treatment == Treatment::kByContent || file_type_of(path).is_archive();
  files_[id] = {std::move(path), std::make_unique<ChangeSet>(std::move(source)), treatment};
  if (treatment == Treatment::kHidden) return;
  if (!index.empty()) {
    // With a damaged index, the table is simply read.
    if (Result<Catalog> catalog = decode_catalog(index)) files_[id].changes->file()->open_entries(*std::move(catalog));
  }
  if (may_be_archive) waiting_.push_back({ResourceId::kFiles, id});
  sorted_files_.clear();
  ++version_;
}

void Workspace::share_file(const Workspace& other, ResourceId file) {
  const File& theirs = other.files_[file.entry];
  if (file.entry >= files_.size()) files_.resize(size_t{file.entry} + 1);
  files_[file.entry] = {theirs.path, std::make_unique<ChangeSet>(theirs.changes->file()), theirs.treatment};
  if (other.container_id(file)) waiting_.push_back(file);
  sorted_files_.clear();
  ++version_;
}

void Workspace::remove_files(std::span<const uint32_t> ids) {
  for (const uint32_t id : ids) {
    if (id < files_.size()) files_[id] = {};
  }
  ++removals_;
  std::erase_if(waiting_, [&](ResourceId resource) { return !has_file(file_of(resource).entry); });
  for (Container& container : containers_) {
    if (container.content && !has_file(file_of(container.self).entry)) forget(container);
  }
  sorted_files_.clear();
  ++version_;
}

void Workspace::forget(Container& container) {
  container_ids_.erase(container.content.get());
  container = {container.self};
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

void Workspace::index_files() {
  for (const ResourceId resource : std::exchange(waiting_, {}))
    resource.is_file() ? index(resource) : waiting_.push_back(resource);
}

std::vector<uint32_t> Workspace::unread_files() const {
  std::vector<uint32_t> ids;
  for (const ResourceId resource : waiting_) {
    if (resource.is_file() && content(resource)->entries() == nullptr) ids.push_back(resource.entry);
  }
  return ids;
}

void Workspace::index(ResourceId resource) {
  if (!is_present(resource) || (!file_type_of(name(resource)).is_archive() && !is_archive(resource))) return;
  File& file = files_[file_of(resource).entry];
  file.is_partly_indexed |= file.nested_entries > limits::kNestedEntriesIndexed;
  if (file.nested_entries > limits::kNestedEntriesIndexed) return;
  const Result<uint32_t> id = open_archive(resource);
  if (!id || std::exchange(containers_[*id].is_indexed, true)) return;
  if (!resource.is_file()) file.nested_entries += containers_[*id].archive->size();
  const Entries& inside = entries(*id);
  const bool is_as_stored = inside.slots().empty();
  for (uint32_t entry = 0; entry < inside.end(); ++entry) {
    if (!is_as_stored || file_type_with(inside.archive()->entry(entry).type).is_archive()) queue_nested({*id, entry});
  }
  ++version_;
}

void Workspace::queue_nested(ResourceId entry) {
  if (!file_type_of(name(entry)).is_archive()) return;
  containers_[entry.container].names_archives = true;
  if (is_locked(entry) || !containers_[entry.container].is_indexed) return;
  if (const std::optional<uint32_t> id = container_id(entry); id && containers_[*id].is_indexed) return;
  File& file = files_[file_of(entry).entry];
  file.is_partly_indexed |= file.nested_archives >= limits::kNestedArchivesIndexed;
  if (file.nested_archives >= limits::kNestedArchivesIndexed) return;
  ++file.nested_archives;
  waiting_.push_back(entry);
}

void Workspace::note_change(ResourceId file, const std::vector<EntryPath>& entries) {
  ++(entries.empty() || is_hidden(file) ? edits_ : version_);
  refill_embedded();
  for (const EntryPath& path : entries) {
    const Result<ResourceId> entry = follow(file, path);
    if (!entry) continue;
    // It may have been taken for an archive only by its name.
    if (const std::optional<uint32_t> id = container_id(*entry); id && containers_[*id].error) forget(containers_[*id]);
    queue_nested(*entry);
  }
  while (!entries.empty() && !waiting_.empty()) index_some();
}

std::optional<uint32_t> Workspace::container_id(ResourceId resource) const {
  const Content* held = content(resource);
  const auto found = held != nullptr ? container_ids_.find(held) : container_ids_.end();
  return found == container_ids_.end() ? std::nullopt : std::optional(found->second);
}

bool Workspace::is_archive(ResourceId resource) const {
  const Content* held = content(resource);
  if (held != nullptr && held->entries() != nullptr) return true;
  if (held != nullptr && held->draft() != nullptr) return false;
  const Result<SourcePtr> source = stream(resource);
  return source && detect_archive((*source)->read_up_to(0, kArchiveProbe).value_or(Bytes()));
}

const ContentPtr& Workspace::own_content(ResourceId resource) {
  return resource.is_file() ? change_set(resource).file() : entries(resource.container).content(resource.entry);
}

Result<uint32_t> Workspace::open_archive(ResourceId resource) {
  std::optional<uint32_t> id = container_id(resource);
  if (!id) {
    Container opened{resource, resource.is_file() ? 0 : containers_[resource.container].depth + 1};
    opened.content = own_content(resource);
    const Result<Entries*> inside =
        opened.depth <= limits::kArchiveNesting
            ? opened.content->open_entries()
            : fail(ErrorKind::kLimit, "archives are nested deeper than the limit of ", limits::kArchiveNesting);
    if (!inside && inside.error().kind() == ErrorKind::kNeedsPassword) return Failure(inside.error());
    // What is plainly no archive stays an ordinary resource.
    if (!inside && !file_type_of(name(resource)).is_archive() && !is_archive(resource))
      return Failure(inside.error().within(path(resource)));
    if (inside) opened.archive = (*inside)->archive();
    if (!inside) opened.error = inside.error();
    id = container_ids_[opened.content.get()] = static_cast<uint32_t>(containers_.size());
    containers_.push_back(std::move(opened));
  }
  if (const std::optional<Error>& error = containers_[*id].error) return Failure(error->within(path(resource)));
  return *id;
}

Status Workspace::unlock(ResourceId archive, std::string_view password) {
  const uint32_t id = TRY(open_archive(archive));
  if (!containers_[id].archive->is_locked()) return {};
  TRY(containers_[id].archive->unlock(password));
  for (const ResourceId entry : contents(id)) queue_nested(entry);
  ++version_;
  return {};
}

void Workspace::recover_name(ResourceId resource, std::string_view name) {
  containers_[resource.container].archive->recover_name(resource.entry, name);
  containers_[resource.container].names_archives |= file_type_of(name).is_archive();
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

const Archive* Workspace::plain_archive(uint32_t container) const {
  const Container& holder = containers_[container];
  if (!holder.is_indexed || holder.names_archives || holder.archive->is_locked()) return nullptr;
  return entries(container).slots().empty() ? holder.archive.get() : nullptr;
}

std::vector<ResourceId> Workspace::contents(uint32_t container) const {
  const Entries& all = entries(container);
  std::vector<ResourceId> present;
  present.reserve(all.end());
  for (uint32_t entry = 0; entry < all.end(); ++entry) {
    if (all.is_present(entry)) present.push_back({container, entry});
  }
  return present;
}

void Workspace::for_each_leaf(ResourceId resource, const std::function<void(ResourceId)>& visit) const {
  const std::optional<uint32_t> id = container_id(resource);
  if (!id || !containers_[*id].is_indexed) return visit(resource);
  const Entries& inside = entries(*id);
  for (uint32_t entry = 0; entry < inside.end(); ++entry) {
    if (inside.opened(entry) == nullptr) {
      visit({*id, entry});
    } else if (inside.is_present(entry)) {
      for_each_leaf({*id, entry}, visit);
    }
  }
}

std::vector<uint32_t> Workspace::damaged_containers() const {
  std::vector<uint32_t> damaged;
  for_each_container([&](uint32_t id) {
    if (containers_[id].error) damaged.push_back(id);
  });
  return damaged;
}

void Workspace::for_each_container(const std::function<void(uint32_t)>& visit) const {
  for (uint32_t id = 1; id < containers_.size(); ++id) {
    const Container& container = containers_[id];
    if (!container.content || is_hidden(container.self) || !is_present(container.self)) continue;
    if (content(container.self) == container.content.get()) visit(id);
  }
}

}  // namespace erfscope
