// Searches and reports. A job is begun in each worker that takes part, which then runs some of its batches.
#pragma once

#include "api/session.h"

namespace erfscope::api {

// The answer is the number of batches. `request` is one of:
//   search TEXT FIELD TYPE | references ADDRESS | references-of NAME | referrers NAME | conflicts | problems |
//   compare SCOPE SCOPE | names
Reply begin_job(Session& session, const std::vector<std::string>& request);
Reply run_batch(Session& session, uint32_t batch);

}  // namespace erfscope::api
