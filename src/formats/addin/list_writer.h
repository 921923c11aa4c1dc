// Writes AddIns.xml: mended, completed, or with more add-ins. Order, states and all that is unknown stay as they are.
#pragma once

#include "formats/document.h"

namespace erfscope {

struct ListParts {
  DocumentPtr list;                    // null if there is none. What can be read of it is taken
  std::vector<DocumentPtr> manifests;  // or other lists. Only their items with a `wanted` UID are taken
  std::vector<std::string> wanted;     // those that no manifest describes get a plain item
  std::vector<DocumentPtr> arriving;   // manifests whose items join the list or replace their old ones
};

struct WrittenList {
  Bytes bytes;
  std::vector<std::string> notes;
};

Result<WrittenList> write_add_in_list(const ListParts& parts);

}  // namespace erfscope
