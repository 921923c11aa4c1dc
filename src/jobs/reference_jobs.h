// References, and Referenced by.
#pragma once

#include "jobs/job.h"

namespace erfscope {

// A finding's kind is "reference", "candidate" or "missing"; what it leads to is related.
std::unique_ptr<Job> references_job(GameFiles& game, std::vector<ResourceId> sources);

// Everything that refers to a name, which need not be open and may lack its extension. The kind is "referrer" or
// "candidate-referrer".
std::unique_ptr<Job> referrers_job(GameFiles& game, std::string_view name);

}  // namespace erfscope
