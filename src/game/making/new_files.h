// What the game's rules say about a row or a file that is yet to be made.
#pragma once

#include "game/game_files.h"

namespace erfscope {

// Ids for new rows of a table: free in it and in each merged table that it joins, and within their limit.
class FreeIds {
 public:
  FreeIds(GameFiles& game, const Document& table);
  Result<int64_t> take();

 private:
  std::unordered_set<int64_t> taken_;
  int64_t next_ = 0;
  int64_t highest_ = INT32_MAX;
};

// "abi_mymod.gda", for rows of "abi_base.gda".
Result<std::string> fragment_name(GameFiles& game, std::string_view table, std::string_view mod);

// Of a column of the open tables that a file of this name would join, or else of a table that is built in.
std::optional<ColumnType> known_column_type(GameFiles& game, std::string_view name, uint32_t hash);

// In a sentence or two, for a file of this name that has been saved.
std::string where_it_goes(std::string_view name);

}  // namespace erfscope
