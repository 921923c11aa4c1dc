// What the name of a file says about it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.h"

namespace erfscope {

struct NamePart {
  std::string text;                 // "cr"
  std::string meaning;              // "creature"
  std::optional<uint32_t> talk_id;  // of the line that a voice-over file speaks
};

// By BioWare's conventions. Empty for a name that follows none of them.
std::vector<NamePart> explain_name(std::string_view file_name);

bool is_named_normal_map(std::string_view file_name);

}  // namespace erfscope
