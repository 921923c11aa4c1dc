// A part of the workspace, as text: "" is everything, "dir:" and a path is a folder, and an address is a resource.
#pragma once

#include "workspace/workspace.h"

namespace erfscope {

inline constexpr std::string_view kFolderScope = "dir:";
inline bool is_address(std::string_view scope) { return !scope.empty() && !scope.starts_with(kFolderScope); }

// The resources in a scope, with the entries of its indexed archives in their place.
Result<std::vector<ResourceId>> leaves_in(Workspace& workspace, std::string_view scope);
// What a listing shows: the same, but an archive's own entries even where they are archives.
Result<std::vector<ResourceId>> contents_of(Workspace& workspace, std::string_view scope);

// A resource's path from the scope down.
std::string path_in(const Workspace& workspace, std::string_view scope, ResourceId resource);

}  // namespace erfscope
