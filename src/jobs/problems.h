// Every check, over everything that is open.
#pragma once

#include "jobs/job.h"

namespace erfscope {

std::unique_ptr<Job> problems_job(GameFiles& game);
// The same with the mods' conflicts, and the gravest first.
std::unique_ptr<Job> verdict_job(GameFiles& game);

}  // namespace erfscope
