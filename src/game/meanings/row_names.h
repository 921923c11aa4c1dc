// What people call the rows of the game's tables. The open tables and strings speak first, then the built-in labels.
//
// A table goes by its name in data/game-labels.tsv, or else by its M2DA prefix.
#pragma once

#include "game/game_files.h"

namespace erfscope {

// All talk tables, as one.
inline constexpr std::string_view kStringsTable = "tlk";

// A resource, or a spot in it.
struct Whereabouts {
  ResourceId address;
  std::optional<std::string> field;
  std::optional<uint32_t> row;
};

struct NamedRow {
  int64_t id = 0;
  std::string name;   // empty where none is known
  std::string label;  // the developers' word for it
  std::optional<Whereabouts> place;

  std::string name_or_id() const { return name.empty() ? cat(id) : name; }
  // Its id, and its label where that says more than the name.
  std::string small_print() const;
};

class RowNames {
 public:
  RowNames(GameFiles& game, ResourceId asker) : game_(game), asker_(asker) {}

  NamedRow find(std::string_view table, int64_t id) const;
  // In the order of their ids.
  std::vector<int64_t> ids(std::string_view table) const;
  // Empty unless an open table has the row and the column.
  Value cell(std::string_view table, int64_t id, std::string_view column) const;
  // Of the built-in labels, which are those of Origins alone.
  std::string_view built_in(std::string_view table, int64_t id) const;
  std::string prefix_of(std::string_view table) const;
  // Null while none of its files is open.
  const MergedTable* merged(std::string_view table) const;

 private:
  std::string spoken_name(std::string_view table, int64_t id) const;

  GameFiles& game_;
  ResourceId asker_;
};

}  // namespace erfscope
