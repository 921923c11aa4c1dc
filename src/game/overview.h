// An install at a glance: the game, its add-ins and its mods.
#pragma once

#include "game/game_files.h"

namespace erfscope {

struct AddInState {
  std::string uid;
  std::string title;
  bool is_on = false;
  bool is_official = false;
  std::optional<std::string> reason;  // why it is off
};

struct ModSize {
  std::string name;
  size_t files = 0;
  size_t loaded = 0;
  bool is_installed = false;
};

struct Overview {
  std::string game;  // with its edition
  bool has_install = false;
  bool has_documents = false;
  std::vector<AddInState> add_ins;
  std::vector<ModSize> mods;
  size_t official_files = 0;
};

Overview overview_of(GameFiles& game);
// Whether the game's install or its folder in the documents is open, and not just a mod.
bool is_install_open(GameFiles& game);

}  // namespace erfscope
