// What a file's changes come to, without their history: it can be stored, and be put back on the same content.
#pragma once

#include "edit/operation.h"

namespace erfscope {

// Operations on entries, and rewritten resources. They are to be performed as one step.
Result<std::vector<Operation>> operations_leading_to(const Content& file);

}  // namespace erfscope
