// Amounts and names as a player says them.
#pragma once

#include "formats/document.h"
#include "shapes/tree/field.h"

namespace erfscope {

// "3 gold, 69 silver, 79 copper", without the coins of which there are none.
std::string as_coins(int64_t copper);
// The same, or "3g 69s", or a number of copper.
Result<int64_t> parse_coins(std::string_view text);

Result<int64_t> parse_between(std::string_view text, int64_t lowest, int64_t highest, std::string_view what);

// A talk string's own text, or else the talk tables'. Empty if neither has one.
std::string spoken_text(const Field& talk, Lookup& lookup);
// Of an item, a creature, a placeable, a merchant or an area.
std::string name_in_game(const Document& document, Lookup& lookup);
// The same by a file's name, or that name itself while the file is not open.
std::string name_of_template(std::string_view stem, std::string_view extension, Lookup& lookup);

}  // namespace erfscope
