// The numbers that stand for a text in the game's files: the ids of lines that say it, and of rows that it names.
#pragma once

#include "game/game_files.h"
#include "jobs/byte_filter.h"

namespace erfscope {

struct RowOfName {
  std::string table;
  std::string id;
  std::string name;
};

struct StandIns {
  std::vector<uint32_t> spoken;  // ascending
  std::vector<RowOfName> rows;
};

// It reads the talk tables and the tables that are pointed at, which takes longer than all else that a search plans.
StandIns find_stand_ins(GameFiles& game, std::string_view text);

// False saves decoding the line.
bool may_say(const TalkTable& table, uint32_t row, const ByteFilter& filter);

}  // namespace erfscope
