// Which copy of a resource Dragon Age: Origins loads, as far as that is known. It is read from the folders' names.
#pragma once

#include "game/game_files.h"

namespace erfscope {

// Where a resource lies, as the game sees it.
struct Placement {
  // From the highest priority down.
  enum Tier : uint8_t { kUserOverride, kInstallOverride, kAddIn, kUserOther, kCampaign, kCore, kOffer, kDisabled };
  // It is not always clear whether a folder belongs to the install or to the documents, so this is a range.
  Tier highest = kUserOverride;
  Tier lowest = kOffer;

  std::string package;           // the path down to its core or module folder
  std::optional<size_t> folder;  // the rank of the folder below that, where it is known
  std::string add_in;            // its UID
  std::optional<size_t> listed;  // its add-in's position in AddIns.xml
  // It is loaded only with these.
  std::string campaign;
  std::string language;
  std::string level;
};

// Whether the game can ever have both loaded.
bool can_meet(const Placement& a, const Placement& b);

// The rule by which `a` wins; nothing if it does not, or if that is not known.
std::optional<std::string> rule_for(const Placement& a, const Placement& b);
std::string why_undecided(const Placement& a, const Placement& b);

// False for saves, their screenshots, manifests, readmes and the like.
bool is_loaded_by_name(std::string_view path);

class LoadOrder {
 public:
  explicit LoadOrder(GameFiles& game);

  Placement place(ResourceId resource) const;
  bool has_base_game() const { return has_base_game_; }
  bool is_base_game(ResourceId resource) const;

  struct Verdict {
    std::optional<size_t> winner;
    std::string rule;  // or why it is undecided
  };
  Verdict judge(const std::vector<ResourceId>& copies) const;

 private:
  struct Listed {
    std::optional<size_t> position;
    bool is_enabled = true;
    std::string campaign;
  };
  enum class Root : uint8_t { kUnknown, kUser, kInstall };
  Root kind_of(const std::string& root) const;
  void place_add_in(Placement& placement, bool is_module) const;

  const Workspace& workspace_;
  bool has_base_game_ = false;
  std::unordered_map<std::string, Root> roots_;
  std::unordered_map<std::string, Listed> add_ins_;  // by UID in lower case
};

}  // namespace erfscope
