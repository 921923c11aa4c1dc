// Builds animation clips. One description gives the binary ANI and its XML source.
#pragma once

#include "shapes/value.h"

namespace erfscope::animation {

// By the numbers of a binary file.
enum class Keys : uint8_t { kRotation32 = 2, kRotation48, kRotation64, kTranslation = 6, kNumber = 8, kColor };

struct KeyedTrack {
  std::string name;
  Keys kind;
  std::vector<Floats> keys;  // each the time and then its values
};

struct KeyedClip {
  float length = 1;
  std::vector<KeyedTrack> tracks;
  bool is_additive = false;
};

Bytes ani(const std::string& name, const KeyedClip& clip);
Bytes ani_xml(const std::string& name, const KeyedClip& clip);

}  // namespace erfscope::animation
