// The workspace with its indexes: what searches, checks and views work on.
#pragma once

#include "workspace/documents.h"
#include "workspace/name_index.h"
#include "workspace/talk_index.h"

namespace erfscope {

struct Resources {
  Workspace workspace;
  NameIndex names{workspace};
  Documents documents{workspace};
  TalkIndex talk{workspace, names, documents};
};

// Everything that is open, as one resource sees it.
class ResourceLibrary final : public Library {
 public:
  ResourceLibrary(Resources& resources, Resource asker) : resources_(resources), asker_(asker) {}

  DocumentPtr find(std::string_view name) override;
  std::vector<std::string> names_with_extension(std::string_view extension) override;
  std::optional<std::string> talk_text(uint32_t id) override { return resources_.talk.text(id); }

  std::optional<Resource> locate(std::string_view name);
  // What a field means by a name, which may lack its extension. Never the asker itself.
  std::optional<Resource> locate_mention(std::string_view name);

 private:
  std::optional<Resource> nearest(const std::vector<Resource>& copies, std::string_view name) const;

  Resources& resources_;
  Resource asker_;
};

}  // namespace erfscope
