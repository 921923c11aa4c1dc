#include "api/edits.h"

namespace erfscope::api {

Reply set_edits(Session& session, const std::string& address, const std::vector<std::string>& log) {
  const ResourceId resource = TRY(session.workspace.resolve(address));
  std::vector<Edit> edits;
  for (size_t i = 0; i + 1 < log.size(); i += 2) edits.push_back({log[i], log[i + 1]});
  TRY(session.documents.set_edits(resource, std::move(edits)));
  return "null";
}

}  // namespace erfscope::api
