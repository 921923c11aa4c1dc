// The files and archives that are open.
#pragma once

#include "api/session.h"

namespace erfscope::api {

Reply remove_file(Session& session, uint32_t id);
// The number of archives still waiting.
Reply index_some(Session& session);
// The folders and archives, in the order of a tree's rows.
Reply sources(Session& session);
Reply archive_info(Session& session, const std::string& address);
Reply unlock(Session& session, const std::string& address, const std::string& password);
// An address. `entry` may be empty.
Reply find_entry(Session& session, const std::string& archive, const std::string& entry);
Reply find_file(Session& session, const std::string& name);

// Reads a list of names from a resource, one to a line. The answer is how many entries it has named.
Reply recover_listed_names(Session& session, const std::string& address);
// Those of the open talk tables, and the one in use.
Reply languages(Session& session);
Reply choose_language(Session& session, const std::string& language);

}  // namespace erfscope::api
