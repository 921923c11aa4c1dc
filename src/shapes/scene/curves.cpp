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

void write_json(Json& json, const Track& track) {
  static constexpr std::array kKinds = {"numbers", "vector", "rotation", "color"};
  json.begin_object().member("name", track.name).member("path", track.path);
  json.member("kind", kKinds[static_cast<size_t>(track.kind)]).member("width", track.width);
  json.member("times", track.times).member("values", track.values).end_object();
}

void write_json(Json& json, const Setting& setting) {
  json.begin_object().member("group", setting.group).member("name", setting.name);
  json.member("value", setting.value).member("path", setting.path).end_object();
}

void write_json(Json& json, const CurveSet& set) {
  json.begin_object().member("name", set.name).member("path", set.path);
  json.member("length", std::isfinite(set.length) ? set.length : 0).member("additive", set.is_additive);
  json.member("tracks", set.tracks).member("settings", set.settings).end_object();
}

void write_json(Json& json, const Curves& curves) {
  json.begin_object().member("isClip", curves.is_clip()).member("sets", curves.read()).end_object();
}

}  // namespace erfscope
