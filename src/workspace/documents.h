// Reads resources into documents, with the user's edits applied, and keeps the last few.
#pragma once

#include <list>

#include "workspace/workspace.h"

namespace erfscope {

struct Edit {
  std::string path;
  std::string text;
  bool operator==(const Edit&) const = default;
};

class Documents {
 public:
  explicit Documents(const Workspace& workspace) : workspace_(workspace) {}

  // Errors name the resource.
  Result<DocumentPtr> open(ResourceId resource);
  Result<DocumentPtr> open_original(ResourceId resource) const;
  // The bytes of a resource of any size, with its edits.
  Result<SourcePtr> stream(ResourceId resource);

  // Replaces a resource's whole log of edits. On failure the old one stands.
  Status set_edits(ResourceId resource, std::vector<Edit> edits);
  const std::vector<Edit>& edits(ResourceId resource) const;
  uint64_t edit_version() const { return edit_version_; }

 private:
  struct Edited {
    std::vector<Edit> edits;
    DocumentPtr document;
  };

  const Workspace& workspace_;
  uint64_t edit_version_ = 0;
  std::list<std::pair<ResourceId, DocumentPtr>> recent_;
  std::unordered_map<uint64_t, Edited> edited_;
};

// "items.erf: entry 12 (sword.uti)", or a file's path.
std::string describe_place(const Workspace& workspace, ResourceId resource);

}  // namespace erfscope
