// The merged tables (M2DA) of everything that is open.
#pragma once

#include "api/session.h"

namespace erfscope::api {

// Each prefix that has a file, with its counts.
Reply merged_tables(Session& session);
// Rows by id, each with its source and its standing among rows of the same id.
Reply merged_rows(Session& session, const std::string& prefix, uint32_t start, uint32_t count, bool clashes_only);

}  // namespace erfscope::api
