// Everything that is open, as one: files, the archives among them, and the archives inside those.
//
// A resource has an address that is the same wherever the same files are open: its file's id, then the entry's index
// in each archive on the way down, as in "3/120/5". A folder is no more than the start of its files' paths.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <unordered_map>

#include "archive/archive.h"
#include "formats/document.h"

namespace erfscope {

struct ResourceId {
  static constexpr uint32_t kFiles = 0;  // the container of the files themselves
  uint32_t container = kFiles;
  uint32_t entry = 0;

  bool is_file() const { return container == kFiles; }
  uint64_t key() const { return (uint64_t{container} << 32) | entry; }
  bool operator==(const ResourceId&) const = default;
};

struct Container {
  ResourceId self;
  uint32_t depth = 0;
  bool is_indexed = false;  // its entries stand in for it in listings and searches
  std::shared_ptr<Archive> archive;
  std::optional<Error> error;  // why there is no archive
};

class Workspace {
 public:
  enum class Treatment : uint8_t {
    kByExtension,  // a folder has too many files to look into each
    kByContent,
    kHidden,  // an input for packing, or a list of names
  };
  void add_file(uint32_t id, std::string path, SourcePtr source, Treatment treatment);
  void remove_file(uint32_t id);
  // Opens a few more archives, and says how many are waiting.
  size_t index_some();
  // Changes whenever resources come, go, are renamed or become readable.
  uint64_t version() const { return version_; }
  // A ResourceId that is kept across calls is stale once this has changed.
  uint64_t removals() const { return removals_; }

  Result<ResourceId> resolve(std::string_view address);
  std::string address(ResourceId resource) const;
  std::string_view name(ResourceId resource) const;  // a file's name, or an entry's with its folders
  std::string path(ResourceId resource) const;       // through folders and archives
  std::string location(ResourceId resource) const;   // the folder or archive that holds it
  uint64_t size(ResourceId resource) const;
  Family family(ResourceId resource) const;
  // What is known to be wrong with it without reading it.
  Status check(ResourceId resource) const;

  Result<SourcePtr> stream(ResourceId resource) const;
  Result<Bytes> read(ResourceId resource) const;

  const Container& container(uint32_t id) const { return containers_[id]; }
  std::optional<uint32_t> container_id(ResourceId resource) const;
  bool is_archive(ResourceId resource) const;
  Result<uint32_t> open_archive(ResourceId resource);
  Status unlock(ResourceId archive, std::string_view password);
  void recover_name(ResourceId resource, std::string_view name);

  // In the order of their paths.
  const std::vector<ResourceId>& files() const;
  // Each resource in or below `resource`, with an indexed archive's entries in its place.
  void for_each_leaf(ResourceId resource, const std::function<void(ResourceId)>& visit) const;
  void for_each_container(const std::function<void(uint32_t)>& visit) const;

 private:
  struct File {
    std::string path;
    SourcePtr source;
    Treatment treatment = Treatment::kHidden;
    uint32_t nested_archives = 0;
    uint64_t nested_entries = 0;
  };

  uint32_t file_of(ResourceId resource) const;
  void index(ResourceId resource);
  void queue_nested(uint32_t id);

  std::vector<File> files_;  // by id
  std::deque<Container> containers_{1};
  std::unordered_map<uint64_t, uint32_t> container_ids_;
  std::deque<ResourceId> waiting_;
  mutable std::vector<ResourceId> sorted_files_;
  uint64_t version_ = 1;
  uint64_t removals_ = 0;
};

}  // namespace erfscope
