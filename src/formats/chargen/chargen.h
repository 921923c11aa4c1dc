// chargenmorphcfg.xml: the heads, hairs and colours that the character creator offers.
#pragma once

#include "formats/document.h"

namespace erfscope {

inline constexpr std::string_view kCreatorList = "chargenmorphcfg.xml";

struct CreatorChoice {
  std::string section;  // "hairs"
  std::string group;    // "human_female"; empty in a section that has none
  std::string file;     // that its name stands for. Empty for the choice of nothing, and in an unknown section
  std::string key;      // equal for equal entries
  std::string path;
  uint32_t line = 0;
};

// In the order of the file.
std::vector<CreatorChoice> creator_choices(const Document& document);

}  // namespace erfscope
