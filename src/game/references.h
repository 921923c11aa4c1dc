// What a resource refers to: names in its fields, string ids, and the models that the game finds by its naming rules.
#pragma once

#include "game/merged_tables.h"
#include "shapes/diff.h"

namespace erfscope {

struct Link {
  enum class Kind : uint8_t {
    kName,
    kImplied,    // by a rule; it need not exist
    kCandidate,  // one of several that may be meant
    kString,     // `name` is the id
  };
  Kind kind = Kind::kName;
  std::string name;  // with its extension, where the field implies one
  std::string purpose;
  Spot spot;
  std::string label;
  std::optional<ResourceId> target;
  Spot target_spot;
};

// The load order and the merged tables, made when they are first needed.
class GameRules {
 public:
  explicit GameRules(GameFiles& game) : game_(game) {}
  const LoadOrder& order();
  MergedTables& tables();

 private:
  GameFiles& game_;
  std::optional<LoadOrder> order_;
  std::optional<MergedTables> tables_;
};

std::vector<Link> links_of(GameFiles& game, GameRules& rules, ResourceId resource, const Document& document);

}  // namespace erfscope
