// Which copy of a name the game loads. Whatever looks a name up asks here.
#pragma once

#include "game/order/precedence.h"

namespace erfscope {

// Their names are released, as kinds of `which`.
enum class Fate : uint8_t { kWinner, kHidden, kNotLoaded };

struct Copy {
  ResourceId resource;
  Fate fate = Fate::kWinner;
  Ruling ruling;
};

class Resolver {
 public:
  Resolver(const Workspace& workspace, NameIndex& names, Documents& documents, const GameChoice& choice);
  Resolver(const Resolver&) = delete;
  Resolver& operator=(const Resolver&) = delete;
  ~Resolver() = default;
  // False once a list of add-ins has been edited.
  bool is_current() const { return readings_.are_current(); }

  const Layout& layout() const { return layout_; }
  const Playthrough& playthrough() const { return playthrough_; }
  const Standing& standing(ResourceId resource) const;
  bool is_loaded(ResourceId resource) const { return !standing(resource).excluded; }
  // The game's own, in an install that is open. It is not the user's to mend.
  bool is_base_game(ResourceId resource) const { return is_game_open_ && standing(resource).is_official; }

  // With the nameless entries of Dragon Age II that have the name's hash.
  std::vector<ResourceId> copies_of(std::string_view name) const;
  // Those of them that are loaded, the best first.
  std::vector<ResourceId> in_order(std::vector<ResourceId> copies, Contest contest = Contest::kCopies) const;
  std::optional<ResourceId> winner(std::string_view name) const;
  // Of two that are loaded, in that order.
  Ruling explain(ResourceId first, ResourceId second, Contest contest = Contest::kCopies) const;
  bool can_meet(ResourceId a, ResourceId b) const;

  // Every copy, in the game's order. Copies in different levels each win in their own.
  std::vector<Copy> which(std::string_view name) const;

 private:
  Rival rival(ResourceId resource) const { return {standing(resource), workspace_.name(resource)}; }
  Copy judge(const std::vector<ResourceId>& loaded, size_t at) const;

  const Workspace& workspace_;
  NameIndex& names_;
  Readings readings_;
  Layout layout_;
  Playthrough playthrough_;
  bool is_game_open_ = layout_.has_base_game() || layout_.has_install();
  mutable std::unordered_map<const Source*, Standing> standings_;
};

}  // namespace erfscope
