// What is open, with some files taken away and others laid over it. Nothing real changes, and no table of an archive is
// read again.
#pragma once

#include "game/finding.h"
#include "game/making/bundle.h"

namespace erfscope {

class Trial {
 public:
  // `laid` take the place of what is there. Their paths begin at the game's folder in Documents, unless they lie apart.
  Trial(GameFiles& real, const std::vector<NewFile>& laid, const std::vector<ResourceId>& removed,
        bool lie_apart = false);

  GameFiles game;

  // In the order of the files that were laid, with an archive's entries in its place.
  const std::vector<ResourceId>& laid_resources() const { return laid_; }
  bool is_laid(ResourceId resource) const { return game.workspace.file_of(resource).entry >= first_id_; }
  // Which of them it is, or lies in.
  size_t ordinal_of(ResourceId resource) const { return game.workspace.file_of(resource).entry - first_id_; }
  // The real file that one has taken the place of.
  std::optional<ResourceId> overwritten_by(size_t ordinal) const;
  // The same resource among what is really open. `origin` is the real file of one that was laid.
  ResourceId real_resource(ResourceId resource, std::optional<ResourceId> origin = {}) const;

 private:
  GameFiles& real_;
  uint32_t first_id_;
  std::vector<ResourceId> laid_;
  std::map<size_t, ResourceId> overwritten_;
};

}  // namespace erfscope
