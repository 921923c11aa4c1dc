// One folder or one archive, as the game sees it.
#pragma once

#include <optional>

#include "game/order/rules.h"

namespace erfscope {

enum class Packing : uint8_t { kLoose, kRim, kErf };  // the best first

enum class Footing : uint8_t {
  kInstalled,
  kPlanned,  // in a download or a mod's own folder, whose paths say where it goes
  kLoose,    // nothing says where it goes, so it is taken to go into override
};

struct Source {
  std::string root_path;  // what lies above the game's folders, with a last slash
  std::string folder;     // from there down, as it is spelled
  std::string archive;    // its file name
  Packing packing = Packing::kLoose;
  Footing footing = Footing::kLoose;
  Root root = Root::kDocuments;
  Area area = Area::kOverride;
  std::optional<Title> title;

  // These are in lower case.
  std::string owner;  // the folder of its add-in, offer, package or campaign
  bool is_module = false;
  std::string section = ".";  // "data", "audio/vo"
  // It is loaded only with these.
  std::string language;
  std::string quality;
  std::string level;

  std::string installer;  // the FOMOD among whose alternatives it is
  std::string never;      // why the game cannot load it, whatever is chosen
  std::string download;   // the name of the ZIP that it is in
  std::string mod;        // for all but add-ins, which go by their titles
};

// Finds the game's folders in a path, and fills in what they tell. It stays loose if there are none.
Source parse_folder(std::string_view path);

}  // namespace erfscope
