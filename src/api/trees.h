// A resource's field tree: its rows, and single fields by path.
#pragma once

#include "api/session.h"

namespace erfscope::api {

Reply tree_rows(Session& session, const std::string& address, uint32_t start, uint32_t count);
Reply tree_set_open(Session& session, const std::string& address, uint32_t row, bool open);
// A negative row stands for the root.
Reply tree_open_all(Session& session, const std::string& address, int32_t row);
Reply tree_close_all(Session& session, const std::string& address);

// These open what lies above a field, and answer with its row and path; with null if there is no such field.
Reply tree_reveal_path(Session& session, const std::string& address, const std::string& path);
Reply tree_reveal_byte(Session& session, const std::string& address, uint32_t offset);
Reply tree_reveal_target(Session& session, const std::string& address, const std::string& link_path);
Reply tree_reveal_match(Session& session, const std::string& address, const std::string& query, uint32_t ordinal);

Reply tree_count_matches(Session& session, const std::string& address, const std::string& query);

// A field with its whole value.
Reply field(Session& session, const std::string& address, const std::string& path);
Reply field_json(Session& session, const std::string& address, const std::string& path);
Reply field_snippet(Session& session, const std::string& address, const std::string& path, uint32_t markup);

}  // namespace erfscope::api
