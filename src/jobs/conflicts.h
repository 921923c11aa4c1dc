// Names with more than one copy that the game loads.
#pragma once

#include "jobs/job.h"

namespace erfscope {

enum class ConflictScope : uint8_t { kAll, kOfMods };

// A finding's kind is "conflict" (its resource is the likely winner), "undecided" or "identical". The copies that are
// loaded are related. It is a warning if a mod's file is hidden, and otherwise a note.
std::unique_ptr<Job> conflicts_job(GameFiles& game, ConflictScope scope = ConflictScope::kAll);

// Every copy of a name. The kinds are "winner", "hidden" and "not-loaded".
Findings which_copy(GameFiles& game, std::string_view name);

}  // namespace erfscope
