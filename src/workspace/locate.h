// Finds an entry by the name that a person or a link gives for it.
#pragma once

#include "workspace/workspace.h"

namespace erfscope {

// `path` leads through nested archives with `/`. Letter case and the kind of slash count only to break a tie. A bare
// file name is also looked for in every folder and nested archive, and a nameless entry is found by its name's hash.
Result<ResourceId> locate_entry(Workspace& workspace, ResourceId archive, std::string_view path);

// The files of a name, or else the archives inside others. Only those are given whose folders end most like `folders`.
std::vector<ResourceId> locate_files(const Workspace& workspace, std::string_view name, std::string_view folders);
// Its own folder, and as many above that as tell it from its namesakes.
std::string telling_folders(const Workspace& workspace, ResourceId file);
// "items (1).erf" and "items - Copy.erf" are such copies of "items.erf".
bool is_renamed_copy(std::string_view name, std::string_view original);

}  // namespace erfscope
