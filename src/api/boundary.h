// All that a host needs of the library: it opens files in a Session, and asks queries by name.
#pragma once

#include "api/session.h"
#include "api/wire/wire.h"

namespace erfscope::api {

struct Reply {
  std::string json;  // {"value": ...} or {"failure": Fault}
  std::optional<Binary> binary;
};

// `argument` is JSON.
Reply ask(Session& session, std::string_view query, std::string_view argument);

// A module with the type of every argument and answer, `Queries`, and which of them are replayed.
std::string typescript_module();

}  // namespace erfscope::api
