// Descriptions of add-ins: the Manifest.xml of a DAZIP, and the game's AddIns.xml and Offers.xml.
#pragma once

#include "formats/registry.h"
#include "shapes/summary/summary.h"

namespace erfscope {

extern const Format kAddInFormat;

struct AddIn {
  struct Folder {
    std::string source;  // "addins/"
    std::string type;    // "addin", "package"
  };
  struct Prerequisite {
    std::string uid;
    std::string title;
    std::string name() const { return title.empty() ? uid : cat(title, " (", uid, ")"); }
  };

  std::string uid;  // also the name of its folder
  std::string title;
  std::string version;
  std::string extended_module;  // "Single Player"; empty if it stands alone
  std::optional<int64_t> priority;
  bool is_enabled = true;
  bool is_offer = false;
  bool is_official = false;
  std::string type;
  std::string game_version;
  std::vector<Prerequisite> prerequisites;
  std::vector<Folder> files;
  std::string path;  // of its element
  uint32_t line = 0;
};

// In the order of the file. None if the document is no such list.
std::vector<AddIn> add_ins_of(const Document& document);

// Other programs call their files Manifest.xml too.
bool is_add_in_manifest(const Document& document);

// The card of a DAZIP: its manifest's, with what it installs where. The items name the manifest as their resource.
Summary summarise_package(const Document& manifest, const std::vector<std::string>& entry_paths);

}  // namespace erfscope
