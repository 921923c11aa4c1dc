// Edits are a log that the host keeps, and hands over whole.
#pragma once

#include "api/session.h"

namespace erfscope::api {

// `log` holds a path and a text for each edit.
Reply set_edits(Session& session, const std::string& address, const std::vector<std::string>& log);

}  // namespace erfscope::api
