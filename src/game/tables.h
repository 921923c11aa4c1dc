// The merged tables of a playthrough, each made when it is first asked for.
#pragma once

#include "game/merged_table.h"
#include "game/order/resolver.h"

namespace erfscope {

class Tables {
 public:
  Tables(const Workspace& workspace, NameIndex& names, Documents& documents, const Resolver& resolver);
  bool is_current() const { return readings_.are_current(); }

  // In lower case: those that some open file begins with. They come from the m2da_ tables, and from a built-in list
  // while the game's own are not open.
  const std::vector<std::string>& prefixes() const { return prefixes_; }
  // The known tables that a file of this name would join, the longest prefix first.
  std::vector<std::string> prefixes_of(std::string_view name) const;
  // As people type it: "ABI" for "abi_".
  std::string prefix_meant(std::string_view typed) const;
  // Empty for a number that no table has.
  std::string prefix_with_id(int64_t id) const;

  const MergedTable& table(const std::string& prefix);
  // The loaded copies of each name, the best first.
  using Files = std::map<std::string, std::vector<ResourceId>>;
  // Of the names that begin so. It is made anew for each call.
  Files files(std::string_view prefix = "") const;

  // For rows with one id: why the first wins.
  Ruling explain(const MergedTable& merged, const MergedTable::Row& first, const MergedTable::Row& second) const;

 private:
  void add_sheet(MergedTable& merged, ResourceId file, bool is_spare);

  const Workspace& workspace_;
  const Resolver& resolver_;
  Readings readings_;
  // Every GDA, by the first letters of its name. Most are never asked for, so their names are not sorted.
  std::map<std::string, std::vector<ResourceId>> shelves_;
  std::map<int64_t, std::string> listed_;  // prefixes by table id
  std::set<std::string> known_;
  std::set<std::string> single_files_;
  std::vector<std::string> prefixes_;
  std::unordered_map<std::string, MergedTable> tables_;
};

}  // namespace erfscope
