// Reads resources into documents, with the user's changes and choice of encoding, and keeps the last few.
#pragma once

#include <list>

#include "workspace/workspace.h"

namespace erfscope {

class Documents {
 public:
  explicit Documents(Workspace& workspace) : workspace_(workspace) {}

  // Errors name the resource.
  Result<DocumentPtr> open(ResourceId resource);
  // Null unless open() has read it lately.
  DocumentPtr kept(ResourceId resource) const;
  // For one look at each of many, which would push out those that are kept.
  Result<DocumentPtr> open_once(ResourceId resource) const;
  // Without the edits to its fields.
  Result<DocumentPtr> open_unedited(ResourceId resource) const;

  ReadOptions options(ResourceId resource) const;
  // Of 8-bit text. Without a resource it is for all that have no choice of their own.
  void choose_encoding(std::optional<ResourceId> resource, std::optional<CodePage> page);
  std::optional<CodePage> common_encoding() const { return common_encoding_; }
  // Whether a document that was read at this revision is still how the resource reads.
  bool is_current(ResourceId resource, const Document& document, uint64_t revision) const;

 private:
  struct Kept {
    ResourceId resource;
    uint64_t revision = 0;
    DocumentPtr document;
  };
  Result<DocumentPtr> parse(ResourceId resource, Result<Bytes> bytes) const;

  Workspace& workspace_;
  std::list<Kept> recent_;
  std::optional<CodePage> common_encoding_;
  std::unordered_map<uint64_t, std::optional<CodePage>> encodings_;
};

// "items.erf: entry 12 (sword.uti)", or a file's path.
std::string describe_place(const Workspace& workspace, ResourceId resource);
// Refuses what is too large to parse, before it is read or unpacked.
Status check_parsable(const Workspace& workspace, ResourceId resource);

}  // namespace erfscope
