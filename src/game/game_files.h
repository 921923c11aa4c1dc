// The workspace with its indexes: what searches, checks and views work on.
#pragma once

#include "game/talk_index.h"
#include "workspace/changes.h"
#include "workspace/name_index.h"

namespace erfscope {

struct GameFiles {
  Workspace workspace;
  NameIndex names{workspace};
  Documents documents{workspace};
  PendingChanges changes{workspace, documents};
  TalkIndex talk{workspace, names, documents};
};

// Everything that is open, as one resource sees it.
class NearestLookup final : public Lookup {
 public:
  NearestLookup(GameFiles& game, ResourceId asker) : game_(game), asker_(asker) {}

  DocumentPtr find(std::string_view name) override;
  std::vector<std::string> names_with_extension(std::string_view extension) override;
  std::optional<std::string> talk_text(uint32_t id) override { return game_.talk.text(id); }

  std::optional<ResourceId> locate(std::string_view name);
  // What a field means by a name, which may lack its extension. Never the asker itself.
  std::optional<ResourceId> locate_mention(std::string_view name);

 private:
  std::optional<ResourceId> nearest(const std::vector<ResourceId>& copies, std::string_view name) const;

  GameFiles& game_;
  ResourceId asker_;
};

}  // namespace erfscope
