// The files of a download or of an installed mod.
#pragma once

#include "game/game_files.h"

namespace erfscope {

struct ModFile {
  std::string path;  // with `/`
  ResourceId resource;
};

// A ZIP, 7z or RAR, which is unpacked before the game gets it. An ERF goes in whole.
bool is_package(const Workspace& workspace, ResourceId resource);

enum class Unpacking : uint8_t { kOutermost, kAll };

// Of a folder, a package or one file, by their paths in it and in the order in which they are stored.
Result<std::vector<ModFile>> files_of_download(Workspace& workspace, std::string_view scope, Unpacking unpacking);
// The open files that a scope is, or holds.
Result<std::vector<ResourceId>> open_files_in(Workspace& workspace, std::string_view scope);

// By the name that reports give the mod, or by its UID. Their paths are from the game's folder down.
Result<std::vector<ModFile>> files_of_mod(GameFiles& game, std::string_view mod);

}  // namespace erfscope
