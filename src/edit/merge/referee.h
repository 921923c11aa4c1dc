// Decides each place of a merge, and keeps the conflicts.
#pragma once

#include "edit/merge/merge.h"

namespace erfscope {

class Referee {
 public:
  explicit Referee(const MergeRequest& request) : request_(request) {}

  // What each input has at a place, as a text that is equal for equal content. One without a say has nothing.
  using Claims = std::vector<std::optional<std::string>>;
  // The input to follow. `describe` is called for a conflict.
  size_t decide(const std::optional<std::string>& base, const Claims& claims,
                const std::function<MergeConflict()>& describe);

  std::vector<MergeConflict> conflicts;
  bool is_settled = true;

 private:
  const MergeRequest& request_;
};

inline constexpr std::string_view kAbsentValue = "(not there)";

Result<Bytes> merge_tables(const MergeRequest& request, Referee& referee);
Result<Bytes> merge_trees(const MergeRequest& request, Referee& referee);

}  // namespace erfscope
