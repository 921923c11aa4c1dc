#include "api/selection.h"

#include "text/encoding.h"

namespace erfscope::api {

Result<const Listing*> listing_for(Session& session, const ListQuery& query) {
  auto& listing = session.state<Listing>();
  TRY(listing.update(session.workspace, {query.scope, query.filter.value_or(""), query.sort.value_or(SortKey::kStored),
                                         query.descending.is_set}));
  return &listing;
}

Result<std::vector<ResourceId>> select(Session& session, const Selection& selection) {
  const std::vector<ResourceId>& rows = TRY(listing_for(session, selection.query))->rows();
  const std::vector<uint32_t> ranges = selection.ranges.value_or(std::vector<uint32_t>());
  std::vector<ResourceId> chosen = ranges.empty() ? rows : std::vector<ResourceId>();
  for (size_t i = 0; i + 1 < ranges.size(); i += 2) {
    for (uint32_t row = ranges[i]; row < std::min<size_t>(ranges[i + 1], rows.size()); ++row)
      chosen.push_back(rows[row]);
  }
  if (!selection.patterns || selection.patterns->empty()) return chosen;

  std::vector<std::string> unused = *selection.patterns;
  std::erase_if(chosen, [&](ResourceId resource) {
    const std::string name = fold_case(session.workspace.name(resource));
    const auto matches = [&](const std::string& pattern) { return matches_name(name, fold_case(pattern)); };
    std::erase_if(unused, matches);
    return std::ranges::none_of(*selection.patterns, matches);
  });
  if (!unused.empty()) return fail(ErrorKind::kNotFound, "no entry matches ", join(unused, ", "));
  return chosen;
}

}  // namespace erfscope::api
