// Finds resources by name, without letter case and without folders. Every copy is kept.
#pragma once

#include "filetypes/file_types.h"
#include "workspace/workspace.h"

namespace erfscope {

class NameIndex {
 public:
  explicit NameIndex(const Workspace& workspace) : workspace_(workspace) {}

  size_t size();
  // In the order of their paths, as are the three selections.
  const std::vector<ResourceId>& all();
  std::vector<ResourceId> with_extension(std::string_view extension);
  // Pictures, sounds and films have no values to look at, and are most of an install's bytes.
  std::vector<ResourceId> with_values();
  std::vector<ResourceId> select(const std::function<bool(std::string_view file_name)>& wanted);
  std::vector<ResourceId> find(std::string_view name);
  // Whatever has this name before its extension.
  std::vector<ResourceId> find_stem(std::string_view stem);
  // Each group of resources that share a name.
  void for_each_duplicate(const std::function<void(const std::vector<ResourceId>&)>& visit);

 private:
  void refresh();
  void add(ResourceId leaf, FileTypeId type);
  void add_entries(uint32_t container, std::span<const Entry> entries);
  void make_chains();
  // The ending is a whole name or an extension with its dot.
  std::vector<ResourceId> ending_in(std::string_view ending);
  std::string_view file_name(uint32_t leaf) const;

  const Workspace& workspace_;
  uint64_t version_ = 0;
  std::vector<ResourceId> leaves_;
  std::vector<FileTypeId> types_;
  // A hash table of chains, by stem, or empty until it is needed. Both hold positions in leaves_.
  std::vector<uint32_t> first_;
  std::vector<uint32_t> next_;
  uint32_t scans_ = 0;  // for names, without the table
};

}  // namespace erfscope
