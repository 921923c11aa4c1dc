// Names with more than one copy that the game could load.
#pragma once

#include "jobs/job.h"

namespace erfscope {

// A finding's kind is "conflict" (its resource is the likely winner), "undecided" or "identical". All copies are
// related.
std::unique_ptr<Job> conflicts_job(GameFiles& game);

}  // namespace erfscope
