// A conversation's outline. An `index` counts all of its rows, and a `row` only those that are not folded away.
#pragma once

#include "api/session.h"

namespace erfscope::api {

Reply outline_rows(Session& session, const std::string& address, uint32_t start, uint32_t count);
Reply outline_set_open(Session& session, const std::string& address, uint32_t index, bool open);
Reply outline_set_all_open(Session& session, const std::string& address, bool open);
// Opens what lies above an index, and answers with its row.
Reply outline_reveal(Session& session, const std::string& address, uint32_t index);

// These answer with indices: of the rows that hold some words, and of the line that a field is part of (or null).
Reply outline_find(Session& session, const std::string& address, const std::string& wanted);
Reply outline_index_of(Session& session, const std::string& address, const std::string& path);

}  // namespace erfscope::api
