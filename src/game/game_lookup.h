// Everything that is open, as the game would find it for one resource.
#pragma once

#include "game/game_files.h"

namespace erfscope {

class GameLookup final : public Lookup {
 public:
  GameLookup(GameFiles& game, ResourceId asker) : game_(game), asker_(asker) {}

  DocumentPtr find(std::string_view name) override;
  std::vector<std::string> names_with_extension(std::string_view extension) override;
  std::optional<std::string> talk_text(uint32_t id) override { return game_.strings().text(id, asker_); }
  std::string row_name(std::string_view table, int64_t id) override;
  std::string plot_name(std::string_view guid, std::optional<int64_t> flag) override;

  // The winner. Where the game's order does not decide, or it loads none of them, the copy nearest to the asker.
  std::optional<ResourceId> locate(std::string_view name);
  // What a field means by a name, which may lack its extension. Never the asker itself.
  std::optional<ResourceId> locate_mention(std::string_view name);

 private:
  std::optional<ResourceId> choose(std::vector<ResourceId> copies, std::string_view name) const;
  std::vector<ResourceId> possible_winners(const std::vector<ResourceId>& copies) const;

  GameFiles& game_;
  ResourceId asker_;
};

}  // namespace erfscope
