// M2DA: the game merges all GDA files whose names begin with a prefix into one table. Of rows with the same id, the
// one from the source with the highest priority wins, whole.
#pragma once

#include "game/load_order.h"

namespace erfscope {

struct Sheet {
  ResourceId resource;
  DocumentPtr document;
  Placement placement;
  bool is_base_game = false;
  const Table& table() const { return *document->table; }
};

struct MergedTable {
  struct Row {
    int64_t id = 0;
    uint32_t sheet = 0;
    uint32_t row = 0;
  };
  std::string prefix;
  std::vector<Sheet> sheets;  // the highest priority first
  std::vector<Row> rows;      // by id, and then in the order of the sheets

  std::span<const Row> rows_with(int64_t id) const;
  // Of a column by name; empty if the row's sheet lacks it.
  Value cell(const Row& row, std::string_view column) const;
  // For rows with one id: the rule by which the first wins. Nothing if the order is not known.
  std::optional<std::string> rule(std::span<const Row> rivals) const;
};

class MergedTables {
 public:
  MergedTables(GameFiles& game, const LoadOrder& order);

  // In lower case. Those of the open m2da_ tables, and built-in ones while the game's own are not open.
  const std::vector<std::string>& prefixes() const { return prefixes_; }
  const MergedTable& table(const std::string& prefix);
  // The prefix of the table with this number in the m2da_ tables.
  std::string prefix_with_id(int64_t id);

 private:
  GameFiles& game_;
  const LoadOrder& order_;
  std::vector<ResourceId> files_;
  std::vector<std::string> prefixes_;
  std::unordered_map<std::string, MergedTable> tables_;
};

inline bool is_variation_table(std::string_view name) { return lower(name).contains("_variation"); }

}  // namespace erfscope
