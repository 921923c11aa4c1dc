#include "shapes/scene/curves.h"

#include <array>
#include <cmath>

namespace erfscope {

void Track::add_key(float time, Floats key) {
  if (!std::isfinite(time)) return;
  times.push_back(time);
  key.resize(width);
  float agreement = 0;
  for (size_t index = 0; index < width && kind == TrackKind::kRotation && !values.empty(); ++index) {
    agreement += key[index] * values[values.size() - width + index];
  }
  for (const float number : key) values.push_back(std::isfinite(number) ? number * (agreement < 0 ? -1.0F : 1.0F) : 0);
}

}  // namespace erfscope
