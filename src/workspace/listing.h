// The entries of a scope, sorted and filtered.
#pragma once

#include "workspace/workspace.h"

namespace erfscope {

enum class SortKey : uint8_t { kStored, kName, kType, kSize, kLocation };

struct ListingQuery {
  std::string scope;
  std::string filter;
  SortKey sort = SortKey::kStored;
  bool descending = false;
};

// Each plain word of a filter must be a part of the name, and one of the words with `*` or `?` the whole of it.
class NameFilter {
 public:
  explicit NameFilter(std::string_view filter);
  bool matches(std::string_view name) const;

 private:
  std::vector<std::string> words_;
  std::vector<std::string> globs_;
  mutable std::string folded_;
};

// Whether a name, or its last part, is the pattern. The pattern is in folded case.
bool matches_name(std::string_view folded_name, std::string_view pattern);

class Listing {
 public:
  // Typing a filter does not sort again.
  Status update(Workspace& workspace, const ListingQuery& query);
  const std::vector<ResourceId>& rows() const { return rows_; }
  size_t total() const { return sorted_.size(); }

 private:
  ListingQuery query_;
  uint64_t version_ = 0;
  std::vector<ResourceId> sorted_;
  std::vector<ResourceId> rows_;
};

}  // namespace erfscope
