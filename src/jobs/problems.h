// Every check, over everything that is open.
#pragma once

#include "jobs/job.h"

namespace erfscope {

std::unique_ptr<Job> problems_job(GameFiles& game);
// At once: the checks of several files together, and those of these files alone.
Findings problems_with(GameFiles& game, std::vector<ResourceId> files);
// Every check, with the mods' conflicts, and the gravest first.
std::unique_ptr<Job> verdict_job(GameFiles& game);

}  // namespace erfscope
