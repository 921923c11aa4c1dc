// Packs texts as the talk tables V0.4 and V0.5 hold them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace erfscope {

struct PackedTexts {
  // Pairs, of which the last is the root. An item is another pair, or -1 - a UTF-16 unit.
  std::vector<uint32_t> code;
  std::vector<uint32_t> bits;
  std::vector<uint32_t> first_bits;  // of each text
};

PackedTexts pack_texts(const std::vector<std::string>& texts);

}  // namespace erfscope
