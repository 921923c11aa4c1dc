// The curves shape: values over time. It serves a clip's tracks, and an emitter's age map with its settings.
#pragma once

#include <string>
#include <vector>

#include "shapes/value.h"

namespace erfscope {

enum class TrackKind : uint8_t { kNumbers, kVector, kRotation, kColor };

struct Track {
  std::string name;
  std::string path;  // in the document's tree
  TrackKind kind = TrackKind::kNumbers;
  uint32_t width = 1;  // numbers a key: 3 for a vector, 4 for a rotation (x y z w) or a colour
  Floats times;
  Floats values;

  // Cut or filled to `width`. A key whose time is no number is left out, and a value that is none becomes 0.
  // A rotation and its negative are the same, and it takes the one that is nearer to the key before.
  void add_key(float time, Floats key);
};

struct Setting {
  std::string group;
  std::string name;
  std::string value;
  std::string path;
};

// A clip or an emitter.
struct CurveSet {
  std::string name;
  std::string path;
  float length = 0;  // a clip's seconds; 1 for the life of a particle
  bool is_additive = false;
  std::vector<Track> tracks;
  std::vector<Setting> settings;
};

struct Curves {
  virtual ~Curves() = default;
  // A clip is one set. Otherwise each set is an emitter.
  virtual bool is_clip() const = 0;
  virtual std::vector<CurveSet> read() const = 0;
};

}  // namespace erfscope
