// Saved games. A save is a folder: the game's state in x.das, the load screen's words in x.das.met, and screen.dds.
#pragma once

#include "formats/registry.h"
#include "shapes/summary/summary.h"

namespace erfscope {

extern const Format kSaveFormat;

bool is_save(const Document& document);
// Saves in different folders often have one name. The two files of a save agree on the time played.
bool are_one_save(const Document& state, const Document& meta);

// "9 h 40 min"
std::string as_duration(int64_t seconds);

struct ListedAddIn {
  std::string uid;
  std::string title;
  std::string path;
};
// None if the document is not a save's state.
std::vector<ListedAddIn> add_ins_of_save(const Document& document);

// `document.summary` has only what is in the one file. This adds the other of the two, where the library has it.
Summary summarise_save(const Document& document, Lookup& lookup);

}  // namespace erfscope
