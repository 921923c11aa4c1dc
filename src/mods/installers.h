// The parts of a placement that follow a download's own instructions.
#pragma once

#include "mods/placement.h"

namespace erfscope {

// Marks the options that are picked. Those that are marked already are the suggestion.
void choose_in(OptionGroup& group, const Picks& picks);

// `root` is the folder around `fomod`, with a last slash.
Status place_fomod(const Document& config, std::string_view root, const std::vector<ModFile>& files, const Picks& picks,
                   Placement& placement);
// Of files that have their places: a chosen value's file takes the place of its key's.
void apply_override_options(const Document& config, const Picks& picks, Placement& placement);

}  // namespace erfscope
