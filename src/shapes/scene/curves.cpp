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
  const float sign = agreement < 0 ? -1 : 1;
  for (const float number : key) values.push_back(std::isfinite(number) ? number * sign : 0);
}

}  // namespace erfscope
