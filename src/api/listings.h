// Pages of a scope's entries.
#pragma once

#include "api/session.h"
#include "workspace/listing.h"

namespace erfscope::api {

// Some rows of a listing.
struct Selection {
  ListingQuery query;
  std::vector<uint32_t> ranges;       // pairs of first and end; none means every row
  std::vector<std::string> patterns;  // if any are given, a name has to match one
};
Result<std::vector<ResourceId>> select(Session& session, const Selection& selection);

Reply list_rows(Session& session, const ListingQuery& query, uint32_t start, uint32_t count);
// Null if it is not listed.
Reply list_row_of(Session& session, const ListingQuery& query, const std::string& address);
Reply list_snippet(Session& session, const Selection& selection, uint32_t markup);
// The same for a report. `cells` are the rows end to end, the heading first.
Reply report_snippet(Session& session, const std::vector<std::string>& cells, uint32_t columns, uint32_t markup);
// The names that best match what has been typed, from everything that is open.
Reply find_names(Session& session, const std::string& typed, uint32_t most);

}  // namespace erfscope::api
