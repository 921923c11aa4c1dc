// What a resource refers to: names in its fields, string ids, and the models that the game finds by its naming rules.
#pragma once

#include "game/game_lookup.h"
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

std::vector<Link> links_of(GameFiles& game, ResourceId resource, const Document& document);

}  // namespace erfscope
