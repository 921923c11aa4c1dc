#include "workspace/listing.h"

#include "base/sorting.h"
#include "text/encoding.h"
#include "text/res_name.h"
#include "workspace/scope.h"

namespace erfscope {
namespace {

int compare_ignoring_case(std::string_view a, std::string_view b) {
  for (size_t at = 0; at < std::min(a.size(), b.size()); ++at) {
    if (a[at] == b[at]) continue;
    if (const int order = static_cast<uint8_t>(lower(a[at])) - static_cast<uint8_t>(lower(b[at])); order != 0)
      return order;
  }
  return static_cast<int>(a.size()) - static_cast<int>(b.size());
}

// Most comparisons are settled by a number, without a look at the names.
uint64_t leading_letters(std::string_view text) {
  uint64_t key = 0;
  for (size_t at = 0; at < 8; ++at) key = (key << 8) | (at < text.size() ? static_cast<uint8_t>(lower(text[at])) : 0);
  return key;
}

void sort(const Workspace& workspace, std::vector<ResourceId>& resources, SortKey by) {
  // Resources come in the order of their locations.
  if (by == SortKey::kStored || by == SortKey::kLocation) return;
  std::vector<uint64_t> keys;
  std::vector<std::string_view> names;
  keys.reserve(resources.size());
  names.reserve(resources.size());
  for (const ResourceId resource : resources) {
    const std::string_view name = names.emplace_back(file_name_of(workspace.name(resource)));
    if (by == SortKey::kSize) keys.push_back(workspace.size(resource));
    if (by != SortKey::kSize)
      keys.push_back(by == SortKey::kName ? leading_letters(name) : leading_letters(extension_of(name)));
  }
  const std::vector<uint32_t> order = sorted_indices(keys.size(), [&](uint32_t a, uint32_t b) {
    return keys[a] != keys[b] ? keys[a] < keys[b] : compare_ignoring_case(names[a], names[b]) < 0;
  });
  resources = permuted(std::move(resources), order);
}

}  // namespace

bool matches_name(std::string_view folded_name, std::string_view pattern) {
  return matches_glob(folded_name, pattern) || matches_glob(file_name_of(folded_name), pattern);
}

NameFilter::NameFilter(std::string_view filter) {
  for (const std::string_view word : split_words(filter))
    (word.contains('*') || word.contains('?') ? globs_ : words_).push_back(fold_case(word));
}

bool NameFilter::matches(std::string_view name) const {
  if (words_.empty() && globs_.empty()) return true;
  fold_case_into(name, folded_);
  return std::ranges::all_of(words_, [&](const std::string& word) { return folded_.contains(word); }) &&
         (globs_.empty() ||
          std::ranges::any_of(globs_, [&](const std::string& glob) { return matches_name(folded_, glob); }));
}

Status Listing::update(Workspace& workspace, const ListingQuery& query) {
  const uint64_t version = query.sort == SortKey::kSize ? workspace.content_version() : workspace.version();
  const bool is_sorted = version_ == version && query.scope == query_.scope && query.sort == query_.sort &&
                         query.descending == query_.descending;
  if (is_sorted && query.filter == query_.filter) return {};
  if (!is_sorted) {
    sorted_ = TRY(contents_of(workspace, query.scope));
    sort(workspace, sorted_, query.sort);
    if (query.descending) std::ranges::reverse(sorted_);
  }
  const NameFilter filter(query.filter);
  rows_.clear();
  for (const ResourceId resource : sorted_) {
    if (filter.matches(workspace.name(resource))) rows_.push_back(resource);
  }
  query_ = query;
  version_ = version;
  return {};
}

}  // namespace erfscope
