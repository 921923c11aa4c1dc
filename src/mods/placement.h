// Where the files of a download would go: a DAZIP, a FOMOD, a .override package, an override tree at any depth, loose
// files, or folders of alternatives.
#pragma once

#include "mods/mod_files.h"

namespace erfscope {

struct InstallOption {
  std::string id;  // "group/name"
  std::string name;
  std::string description;
  bool is_chosen = false;
};

struct OptionGroup {
  std::string name;
  bool takes_one = false;  // at most
  bool needs_one = false;  // at least
  std::vector<InstallOption> options;
};

// By id or by name. Without them, what the download suggests, or else the first where one is needed.
using Picks = std::optional<std::vector<std::string>>;

struct Placement {
  std::string name;
  std::string kind;            // "DAZIP"
  std::vector<ModFile> files;  // by their paths from the game's folder in Documents down
  std::vector<ModFile> left_out;
  std::vector<ResourceId> manifests;  // whose add-ins join the list
  std::vector<OptionGroup> groups;
  std::vector<std::string> notes;
};

Result<Placement> place_download(GameFiles& game, std::string_view scope, const Picks& picks);

}  // namespace erfscope
