#pragma once

#include "api/common.h"

namespace erfscope::api {

// What tells an item of a list from the others: its name, else its tag, else what one of its numbers stands for.
std::string title_of_item(Session& session, ResourceId resource, const Document& document, Trail trail);

}  // namespace erfscope::api
