// Everything that is open, as one: files, the archives among them, and the archives inside those. Whatever it tells
// of a resource is with the pending changes.
//
// A resource has an address that is the same wherever the same files are open and the same changes made: its file's id,
// then the entry's number in each archive on the way down, as in "3/120/5". A folder is no more than the start of its
// files' paths.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <unordered_map>

#include "edit/change_set.h"

namespace erfscope {

struct ResourceId {
  static constexpr uint32_t kFiles = 0;  // the container of the files themselves
  uint32_t container = kFiles;
  uint32_t entry = 0;

  bool is_file() const { return container == kFiles; }
  uint64_t key() const { return (uint64_t{container} << 32) | entry; }
  bool operator==(const ResourceId&) const = default;
};

// Takes those at the front that lie in one container. Bulk work asks about that once, and not for each of them.
std::span<const ResourceId> take_neighbours(std::span<const ResourceId>& resources);

// A resource that has been opened as an archive. What replaces it is another container.
struct Container {
  ResourceId self;
  uint32_t depth = 0;
  bool is_indexed = false;      // its entries stand in for it in listings and searches
  bool names_archives = false;  // one of its entries has, or has had, an archive's name
  ContentPtr content;
  std::shared_ptr<Archive> archive;  // as it was opened
  std::optional<Error> error;        // why there is no archive

  // Of a resource that is no archive, and has an embedded file in one of its fields:
  ContentPtr outer;
  uint64_t outer_revision = 0;
  std::string field;
};

// How to tell whether a file is an archive.
enum class Treatment : uint8_t {
  kByExtension,  // a folder has too many files to look into each
  kByContent,
  kHidden,  // an input for packing, a list of names, or an archive that is being put together
};

class Workspace {
 public:
  // `index` is its catalog in the form of archive/catalog_codec.h, if that has been read before.
  void add_file(uint32_t id, std::string path, SourcePtr source, Treatment treatment, ByteView index = {});
  // The same file under the same id, with its changes and its archives' tables. Only the other may change it.
  void share_file(const Workspace& other, ResourceId file);
  void remove_files(std::span<const uint32_t> ids);
  void remove_file(uint32_t id) { remove_files({&id, 1}); }
  size_t next_file_id() const { return files_.size(); }
  bool has_file(uint32_t id) const { return id < files_.size() && files_[id].changes; }
  // Opens a few more archives, and says how many are waiting.
  size_t index_some();
  // Opens those of them that are files.
  void index_files();
  // The ids of the waiting files that came without an index.
  std::vector<uint32_t> unread_files() const;
  // Whether it has more nested archives than are indexed.
  bool is_partly_indexed(ResourceId file) const { return files_[file.entry].is_partly_indexed; }
  // Changes whenever resources come, go, are renamed or become readable.
  uint64_t version() const { return version_; }
  // Changes with that, and whenever anything reads differently.
  uint64_t content_version() const { return version_ + edits_; }
  // A ResourceId that is kept across calls is stale once this has changed.
  uint64_t removals() const { return removals_; }

  // A removed entry still has its address, name and size, but is not present.
  Result<ResourceId> resolve(std::string_view address);
  bool is_present(ResourceId resource) const;
  std::string address(ResourceId resource) const;
  std::string_view name(ResourceId resource) const;  // a file's name, or an entry's with its folders
  std::string path(ResourceId resource) const;       // through folders and archives
  std::string location(ResourceId resource) const;   // the folder or archive that holds it
  uint64_t size(ResourceId resource) const;
  Family family(ResourceId resource) const;
  ResourceId file_of(ResourceId resource) const;
  bool is_hidden(ResourceId resource) const;
  bool is_locked(ResourceId resource) const;  // its bytes need the password of the archive that holds it
  bool is_nameless(ResourceId resource) const;
  // What is known to be wrong with it without reading it.
  Status check(ResourceId resource) const;

  Result<SourcePtr> stream(ResourceId resource) const;
  Result<Bytes> read(ResourceId resource) const;
  // Null for an entry that has never been opened or changed.
  Content* content(ResourceId resource) const;
  uint64_t revision(ResourceId resource) const;
  // Its record in its archive; null for a file, and once its bytes are not those any more.
  const Entry* stored_entry(ResourceId resource) const;
  // Before changed bytes go to the user. See Draft::verify().
  Status verify(ResourceId resource) const;

  const Container& container(uint32_t id) const { return containers_[id]; }
  Entries& entries(uint32_t container) const { return *containers_[container].content->entries(); }
  // The container's archive if that alone tells all about the entries: it is unlocked, and none of them has been opened
  // or changed, or is an archive. So it is with nearly all of an install, and bulk work can skip asking about each.
  const Archive* plain_archive(uint32_t container) const;
  std::vector<ResourceId> contents(uint32_t container) const;
  std::optional<uint32_t> container_id(ResourceId resource) const;
  bool is_archive(ResourceId resource) const;
  Result<uint32_t> open_archive(ResourceId resource);
  // The same, or else the container of its embedded file.
  Result<uint32_t> open_inside(ResourceId resource);
  bool is_embedded(ResourceId resource) const { return containers_[resource.container].outer != nullptr; }
  Status unlock(ResourceId archive, std::string_view password);
  void recover_name(ResourceId resource, std::string_view name);

  // In the order of their paths.
  const std::vector<ResourceId>& files() const;
  // Each resource in or below `resource`, with an indexed archive's entries in its place.
  void for_each_leaf(ResourceId resource, const std::function<void(ResourceId)>& visit) const;
  void for_each_container(const std::function<void(uint32_t)>& visit) const;
  std::vector<uint32_t> damaged_containers() const;

  // For workspace/changes.h.
  ChangeSet& change_set(ResourceId file) const { return *files_[file.entry].changes; }
  EntryPath entry_path(ResourceId resource) const;
  Result<ResourceId> follow(ResourceId file, const EntryPath& path);
  // To be called after a change, with the entries of the file that have come, gone or been renamed.
  void note_change(ResourceId file = {}, const std::vector<EntryPath>& entries = {});

 private:
  struct File {
    std::string path;
    std::unique_ptr<ChangeSet> changes;
    Treatment treatment = Treatment::kHidden;
    uint32_t nested_archives = 0;
    uint64_t nested_entries = 0;
    bool is_partly_indexed = false;
  };

  const ContentPtr& own_content(ResourceId resource);
  Result<DocumentPtr> read_holder(ResourceId resource) const;
  static void refill(Container& container, const Document& holder);
  void refill_embedded();
  void forget(Container& container);
  void index(ResourceId resource);
  void queue_nested(ResourceId entry);

  std::vector<File> files_;  // by id
  std::deque<Container> containers_{1};
  std::unordered_map<const Content*, uint32_t> container_ids_;
  std::vector<uint32_t> embedded_ids_;
  std::deque<ResourceId> waiting_;
  mutable std::vector<ResourceId> sorted_files_;
  uint64_t version_ = 1;
  uint64_t edits_ = 0;
  uint64_t removals_ = 0;
};

}  // namespace erfscope
