// The rows of a listing that a query is about.
#pragma once

#include "api/common.h"
#include "workspace/listing.h"

namespace erfscope::api {

struct ListQuery {
  std::string scope;
  std::optional<std::string> filter;
  std::optional<SortKey> sort;
  Flag descending;
};

struct Selection {
  Spread<ListQuery> query;
  std::optional<std::vector<uint32_t>> ranges;       // pairs of first and end row; without them, every row
  std::optional<std::vector<std::string>> patterns;  // globs, of which a name has to match one
};

Result<const Listing*> listing_for(Session& session, const ListQuery& query);
Result<std::vector<ResourceId>> select(Session& session, const Selection& selection);

}  // namespace erfscope::api
