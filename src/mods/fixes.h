// A fix is new files, with a note of where they go and how to undo them. Nothing that is open is changed.
#pragma once

#include "edit/merge/merge.h"
#include "game/making/bundle.h"
#include "mods/placement.h"

namespace erfscope {

struct Fix {
  std::string title;
  std::vector<NewFile> files;  // from the game's folder in Documents down, unless they are a copy of a download
  bool is_copy = false;
  std::vector<ResourceId> superseded;  // the open files that a copy stands for
  std::vector<std::string> notes;
  std::vector<std::string> unfollowed;  // what it should change too, and cannot
  std::string must_win;                 // the path of a file that has to be the one that is loaded
};

// The loaded copies of a name: the mods', the best first, and the game's.
struct PatchInputs {
  std::vector<ResourceId> copies;
  std::optional<ResourceId> base;
};
Result<PatchInputs> patch_inputs(GameFiles& game, std::string_view name);
Result<MergeRequest> merge_request(GameFiles& game, const PatchInputs& inputs);
Result<Fix> patch_fix(GameFiles& game, std::string_view name, const std::vector<uint32_t>& picks);
// In a folder of override that comes after those of all its copies.
std::string winning_path(GameFiles& game, std::string_view name);

struct Renumbering {
  std::string prefix;
  std::string old_id;
  std::string new_id;  // empty for a free one
  // The mod: a folder or a download, of which a copy is made, or else the installed one that has this sheet.
  std::optional<std::string> scope;
  std::optional<ResourceId> sheet;
};
Result<Fix> renumber_fix(GameFiles& game, const Renumbering& wanted);

// AddIns.xml and the character creator's lists. It has no files if they need nothing.
Result<Fix> repair_fix(GameFiles& game, bool adds_unlisted);
Result<Fix> unpacking_fix(GameFiles& game, std::string_view scope, const Picks& picks);

// The problems of what is open, against those with the fix laid over it.
struct FixCheck {
  std::vector<std::string> gone;
  std::vector<std::string> came;
  std::vector<std::string> remaining;
  std::optional<std::string> winner;  // what the game's order says of a patch
};
FixCheck check_fix(GameFiles& game, const Fix& fix);

// With its note.
std::vector<NewFile> files_to_hand_over(GameFiles& game, const Fix& fix);

}  // namespace erfscope
