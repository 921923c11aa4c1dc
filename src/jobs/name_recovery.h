// Dragon Age II stores most names only as hashes. A name is recovered by hashing a candidate.
#pragma once

#include "jobs/job.h"

namespace erfscope {

// Names the entries that one of these fits, as it is or with the entry's extension. It gives how many.
size_t recover_names(Workspace& workspace, const std::vector<std::string_view>& candidates);

// Tries the texts in every resource. A finding's text is a name that fits, for recover_names().
std::unique_ptr<Job> mentioned_names_job(GameFiles& game);

}  // namespace erfscope
