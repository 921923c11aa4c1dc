// Which table a number is a row of, from data/pointers.tsv. Tables are named as RowNames takes them.
#pragma once

#include "game/meanings/row_names.h"
#include "game/values.h"

namespace erfscope {

// An item, a creature or the like of Dragon Age. Those of the older games have the same types and other meanings.
bool is_dragon_age(const Document& document);

// These are empty for a number that is only a number.
std::string table_of_field(GameFiles& game, const Document& document, Trail trail);
std::string_view table_of_column(std::string_view file_name, const Column& column);
std::string table_of_value(GameFiles& game, const Document& document, const HeldValue& held);

// A row's id. A save keeps a class and an origin as floats.
std::optional<int64_t> row_id(const Value& value);

std::set<std::string> pointed_tables(GameFiles& game);

// The kinds of file that point at some of the tables.
class PointingFiles {
 public:
  void add_those_pointing_at(std::string_view table);
  bool empty() const { return kinds_.empty(); }
  bool includes(std::string_view file_name, ByteView bytes) const;

 private:
  std::vector<std::string_view> kinds_;
};

}  // namespace erfscope
