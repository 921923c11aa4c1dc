// The numbers that stand for a text in the game's files: the ids of lines that say it, and of rows that it names.
#pragma once

#include <map>

#include "game/game_files.h"
#include "jobs/byte_filter.h"

namespace erfscope {

// Ascending. It reads the talk tables, which takes longer than all else that a search plans.
std::vector<uint32_t> lines_saying(GameFiles& game, std::string_view text);

// The names that match, by table and id.
using NamedRows = std::map<std::string, std::map<int64_t, std::string>>;
NamedRows rows_named(GameFiles& game, const Matcher& matcher);

// False saves decoding the line.
bool may_say(const TalkTable& table, uint32_t row, const ByteFilter& filter);

}  // namespace erfscope
