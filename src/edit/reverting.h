// A draft's changes as before and after, of which each can be taken back alone.
#pragma once

#include "edit/draft.h"
#include "shapes/diff.h"

namespace erfscope {

// By line, by cell or by field. Anything else is one change of the whole.
Result<Changes> changes_of(const Draft& draft);

// The draft's bytes without that change.
Result<Bytes> without_change(const Draft& draft, size_t ordinal);

}  // namespace erfscope
