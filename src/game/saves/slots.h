// A slot is a save's folder: the state in x.das, the load screen's words in x.das.met, and screen.dds.
#pragma once

#include "game/game_files.h"

namespace erfscope {

struct SaveSlot {
  ResourceId state;
  std::optional<ResourceId> meta;
  std::optional<ResourceId> screenshot;
  std::vector<ResourceId> others;  // named after the state, such as its story
};

// By names alone: nothing is read.
std::vector<SaveSlot> slots_among(const Workspace& workspace, const std::vector<ResourceId>& resources);
Result<SaveSlot> slot_of(GameFiles& game, ResourceId state);

// "Slot_37": after the highest of these names.
std::string next_slot_name(const std::vector<std::string>& taken);

struct SlotFile {
  std::string name;
  Bytes bytes;
};

// The files of a new slot, with all changes, read back and in agreement. `title` is its name on the load screen.
Result<std::vector<SlotFile>> write_slot(GameFiles& game, ResourceId state, const std::optional<std::string>& title);

}  // namespace erfscope
