// Compares two resources, archives or folders.
#pragma once

#include "jobs/job.h"

namespace erfscope {

// By the best shape that both have. It is empty for files whose values agree, even if their bytes do not.
Result<Changes> diff_documents(const Document& a, const Document& b);

// A finding's kind is "changed", "added" or "removed". Its resource is the second side's, or for what was removed the
// first's; a changed entry's other side is related. A scope against itself shows its edits.
Result<std::unique_ptr<Job>> comparison_job(GameFiles& game, const std::string& a, const std::string& b);

}  // namespace erfscope
