#include "workspace/name_index.h"

#include "base/sorting.h"
#include "codec/hashes.h"
#include "text/encoding.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr uint32_t kEnd = UINT32_MAX;
constexpr uint32_t kMostScans = 12;

uint32_t hash_of_stem(std::string_view stem) {
  // fnv32() folds ASCII itself.
  return is_ascii(stem) ? fnv32(stem) : fnv32(fold_case(stem));
}

}  // namespace

std::string_view NameIndex::file_name(uint32_t leaf) const { return file_name_of(workspace_.name(leaves_[leaf])); }

void NameIndex::add(ResourceId leaf, FileTypeId type) {
  leaves_.push_back(leaf);
  types_.push_back(type);
}

// Out of line, for a browser optimises a function between its calls, and refresh() is called once.
[[gnu::noinline]] void NameIndex::add_entries(uint32_t container, std::span<const Entry> entries) {
  const size_t first = leaves_.size();
  leaves_.resize(first + entries.size());
  types_.resize(leaves_.size());
  const std::span leaves = std::span(leaves_).subspan(first);
  const std::span types = std::span(types_).subspan(first);
  for (uint32_t entry = 0; entry < entries.size(); ++entry) {
    leaves[entry] = {container, entry};
    types[entry] = entries[entry].type;
  }
}

void NameIndex::refresh() {
  if (version_ == workspace_.version()) return;
  version_ = workspace_.version();
  size_t most = workspace_.files().size();
  workspace_.for_each_container([&](uint32_t id) {
    if (workspace_.container(id).is_indexed) most += workspace_.entries(id).end();
  });
  leaves_.clear();
  types_.clear();
  first_.clear();
  scans_ = 0;
  leaves_.reserve(most);
  types_.reserve(most);
  for (const ResourceId file : workspace_.files()) {
    const std::optional<uint32_t> id = workspace_.container_id(file);
    if (const Archive* archive = id ? workspace_.plain_archive(*id) : nullptr) {
      add_entries(*id, archive->catalog().entries);
    } else {
      workspace_.for_each_leaf(file, [&](ResourceId leaf) { add(leaf, file_type_id(workspace_.name(leaf))); });
    }
  }
}

void NameIndex::make_chains() {
  refresh();
  if (!first_.empty()) return;
  first_.assign(leaves_.size() + 1, kEnd);
  next_.resize(leaves_.size());
  // Apart from the chaining, whose writes all miss the cache and can then overlap.
  for (uint32_t leaf = 0; leaf < leaves_.size(); ++leaf)
    next_[leaf] = hash_of_stem(stem_of(workspace_.name(leaves_[leaf])));
  for (auto leaf = static_cast<uint32_t>(leaves_.size()); leaf-- > 0;)
    next_[leaf] = std::exchange(first_[next_[leaf] % first_.size()], leaf);
}

size_t NameIndex::size() {
  refresh();
  return leaves_.size();
}

const std::vector<ResourceId>& NameIndex::all() {
  refresh();
  return leaves_;
}

std::vector<ResourceId> NameIndex::with_extension(std::string_view extension) { return ending_in(cat(".", extension)); }

std::vector<ResourceId> NameIndex::ending_in(std::string_view ending) {
  refresh();
  const std::string_view types = as_text(types_);
  const auto type = static_cast<char>(file_type_id(ending));
  // Names lie far apart in memory, so they are looked at only where the type does not settle it.
  const bool is_settled = ending.rfind('.') == 0 && file_type_of(ending).extensions.size() == 1;
  std::vector<ResourceId> selected;
  for (size_t leaf = types.find(type); leaf != std::string_view::npos; leaf = types.find(type, leaf + 1)) {
    if (is_settled || ends_with_ignoring_case(workspace_.name(leaves_[leaf]), ending))
      selected.push_back(leaves_[leaf]);
  }
  return selected;
}

std::vector<ResourceId> NameIndex::with_values() {
  std::array<bool, 256> is_media{};
  for (FileTypeId type = 0; type <= file_types().size(); ++type) is_media[type] = file_type_with(type).is_media;
  std::vector<ResourceId> selected = all();
  size_t count = 0;
  for (uint32_t leaf = 0; leaf < leaves_.size(); ++leaf) {
    if (!is_media[types_[leaf]]) selected[count++] = leaves_[leaf];
  }
  selected.resize(count);
  return selected;
}

std::vector<ResourceId> NameIndex::find_stem(std::string_view stem) {
  make_chains();
  const std::string wanted = fold_case(file_name_of(stem));
  std::vector<ResourceId> found;
  for (uint32_t leaf = first_[fnv32(wanted) % first_.size()]; leaf != kEnd; leaf = next_[leaf]) {
    if (fold_case(stem_of(file_name(leaf))) == wanted) found.push_back(leaves_[leaf]);
  }
  return found;
}

std::vector<ResourceId> NameIndex::find(std::string_view name) {
  refresh();
  const ResName wanted(name);
  // A search asks for a handful of names, which are found sooner than all the others are hashed.
  const bool scans = first_.empty() && is_ascii(name) && ++scans_ <= kMostScans;
  std::vector<ResourceId> found = scans ? ending_in(wanted.text()) : find_stem(stem_of(name));
  std::erase_if(found, [&](ResourceId resource) { return ResName(workspace_.name(resource)) != wanted; });
  return found;
}

std::vector<ResourceId> NameIndex::select(const std::function<bool(std::string_view)>& wanted) {
  refresh();
  std::vector<ResourceId> selected;
  for (uint32_t leaf = 0; leaf < leaves_.size(); ++leaf) {
    if (wanted(file_name(leaf))) selected.push_back(leaves_[leaf]);
  }
  return selected;
}

void NameIndex::for_each_duplicate(const std::function<void(const std::vector<ResourceId>&)>& visit) {
  make_chains();
  std::vector<std::pair<std::string, ResourceId>> chain;
  for (const uint32_t first : first_) {
    if (first == kEnd || next_[first] == kEnd) continue;
    chain.clear();
    for (uint32_t leaf = first; leaf != kEnd; leaf = next_[leaf])
      chain.emplace_back(fold_case(file_name(leaf)), leaves_[leaf]);
    sort_by(chain, [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<ResourceId> copies;
    for (size_t i = 0; i < chain.size(); ++i) {
      copies.push_back(chain[i].second);
      if (i + 1 < chain.size() && chain[i + 1].first == chain[i].first) continue;
      if (copies.size() > 1) visit(copies);
      copies.clear();
    }
  }
}

}  // namespace erfscope
