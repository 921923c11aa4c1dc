#include "workspace/name_index.h"

#include "base/sorting.h"
#include "text/encoding.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr uint32_t kEnd = UINT32_MAX;

}  // namespace

std::string_view NameIndex::file_name(uint32_t leaf) const {
  return {names_.data() + name_starts_[leaf], names_.data() + name_starts_[leaf + 1]};
}

void NameIndex::refresh() {
  if (version_ == workspace_.version()) return;
  version_ = workspace_.version();
  leaves_.clear();
  names_.clear();
  name_starts_.assign(1, 0);
  for (const ResourceId file : workspace_.files()) {
    workspace_.for_each_leaf(file, [&](ResourceId leaf) {
      leaves_.push_back(leaf);
      names_ += file_name_of(workspace_.name(leaf));
      name_starts_.push_back(static_cast<uint32_t>(names_.size()));
    });
  }
  first_.assign(leaves_.size() + 1, kEnd);
  next_.resize(leaves_.size());
  std::string folded;
  for (auto leaf = static_cast<uint32_t>(leaves_.size()); leaf-- > 0;) {
    fold_case_into(stem_of(file_name(leaf)), folded);
    next_[leaf] = std::exchange(first_[fnv32(folded) % first_.size()], leaf);
  }
}

size_t NameIndex::size() {
  refresh();
  return leaves_.size();
}

const std::vector<ResourceId>& NameIndex::all() {
  refresh();
  return leaves_;
}

std::vector<ResourceId> NameIndex::with_extension(std::string_view extension) {
  const std::string ending = cat(".", extension);
  return select([&](std::string_view name) { return ends_with_ignoring_case(name, ending); });
}

std::vector<ResourceId> NameIndex::find_stem(std::string_view stem) {
  refresh();
  const std::string wanted = fold_case(file_name_of(stem));
  std::vector<ResourceId> found;
  for (uint32_t leaf = first_[fnv32(wanted) % first_.size()]; leaf != kEnd; leaf = next_[leaf]) {
    if (fold_case(stem_of(file_name(leaf))) == wanted) found.push_back(leaves_[leaf]);
  }
  return found;
}

std::vector<ResourceId> NameIndex::find(std::string_view name) {
  std::vector<ResourceId> found = find_stem(stem_of(name));
  const ResName wanted(name);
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
  refresh();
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
