// A resource's text, a page of coloured rows at a time.
#pragma once

#include "api/session.h"

namespace erfscope::api {

Reply text_rows(Session& session, const std::string& address, uint32_t start, uint32_t count);
Reply text_row_of_line(Session& session, const std::string& address, uint32_t line);
// The rows that hold it.
Reply text_find(Session& session, const std::string& address, const std::string& wanted);
Reply text_content(Session& session, const std::string& address);

}  // namespace erfscope::api
