// Finds an entry by the name that a person or a link gives for it.
#pragma once

#include "workspace/workspace.h"

namespace erfscope {

// `path` leads through nested archives with `/`. Letter case and the kind of slash count only to break a tie. A bare
// file name is also looked for in every folder and nested archive, and a nameless entry is found by its name's hash.
Result<ResourceId> locate_entry(Workspace& workspace, ResourceId archive, std::string_view path);

// A file by its name, or else an archive inside one.
std::optional<ResourceId> locate_file(const Workspace& workspace, std::string_view name);

}  // namespace erfscope
