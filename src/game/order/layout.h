// What each open file is to the game, from its path alone. A loose mod or a download is placed where it would go.
#pragma once

#include <map>

#include "game/order/source.h"
#include "workspace/name_index.h"

namespace erfscope {

// A folder that shows by its content that it is the game's install, or its folder in the documents.
struct GameFolder {
  std::string path;  // with a last slash
  bool is_install = false;
  bool is_documents = false;
  bool has_settings = false;
  std::optional<Title> title;
  std::string_view store;  // "GOG", "Steam"
};

class Layout {
 public:
  Layout(const Workspace& workspace, NameIndex& names);

  // It lasts as long as the layout.
  const Source& source_of(ResourceId resource) const;
  // Those of the loose files, each with one of its files. An archive counts as a file here.
  const std::vector<std::pair<const Source*, ResourceId>>& folders() const { return folders_; }

  const std::map<std::string, GameFolder>& game_folders() const { return game_folders_; }
  bool has_install() const;
  // Whether the game's own tables are open, and so presumably the rest of it.
  bool has_base_game() const { return has_base_game_; }

  // From the game's folder down, as in "Documents/packages/core/override/a.uti". It has no user name in it.
  std::string public_path(ResourceId resource) const;
  // The same for the paths in a message.
  std::string without_private_paths(std::string text) const;

 private:
  void note_signs(ResourceId file);
  const Source& folder_source(ResourceId member) const;
  Source loose_folder(const std::string& path) const;
  Source packed_folder(ResourceId zip, std::string_view path) const;
  Source archive_source(ResourceId archive) const;
  void settle_root(Source& source) const;
  void note_installer(Source& source, std::string_view path) const;

  const Workspace& workspace_;
  bool has_base_game_ = false;
  std::map<std::string, GameFolder> game_folders_;  // by path, in lower case
  std::vector<std::string> installers_;             // the folders that have a fomod folder
  std::vector<std::string> data_folders_;           // those that have 2da.erf
  std::vector<std::pair<const Source*, ResourceId>> folders_;
  mutable std::unordered_map<std::string, Source> by_folder_;
  mutable std::unordered_map<uint32_t, Source> by_archive_;
};

}  // namespace erfscope
