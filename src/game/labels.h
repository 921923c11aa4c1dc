// The base game's names for its numbers, from data/game-labels.tsv. They stand in while its tables are not open.
#pragma once

#include <map>
#include <string_view>

namespace erfscope {

using Labels = std::map<int64_t, std::string_view>;

// By the name of the table: "bitm", "abi", "plot:GUID:resource".
const std::map<std::string_view, Labels>& built_in_labels();
// Empty for what it does not have.
std::string_view built_in_label(std::string_view table, int64_t id);

}  // namespace erfscope
