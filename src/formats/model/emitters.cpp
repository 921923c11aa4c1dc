#include "formats/model/emitters.h"

#include <algorithm>

#include "formats/model/hierarchy.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

constexpr Property kLifeElapsed = {6040, "PercentLifeElapsed"};
constexpr Property kSplatLifeElapsed = {6322};
constexpr Property kAgeColor = {6043, "Color"};
constexpr Property kAgeWidth = {6041, "XScale"};
constexpr Property kAgeHeight = {6042, "YScale"};

constexpr std::string_view kSettings =
#include "emitter-settings.tsv.inc"
    ;

void add_settings(CurveSet& set, const Element& element) {
  for (const std::string_view line : split_lines(kSettings)) {
    const std::vector<std::string_view> cells = split(line, '\t');
    if (cells.size() < 5 || cells[1] != element.tag || (element.is_xml() && cells[4].empty())) continue;
    Setting setting = {std::string(cells[0]), std::string(cells[2])};
    // One attribute can be two fields.
    for (const std::string_view label : split_words(element.is_xml() ? "0" : cells[3])) {
      const Property property = {static_cast<uint32_t>(parse_unsigned(label).value_or(0)), cells[4]};
      append(setting.value, setting.value.empty() ? "" : " ", element.text(property));
      if (setting.path.empty() && element[property]) setting.path = element.path_of(property);
    }
    const std::vector<std::string_view> names = split(cells.back(), ',');
    const uint64_t number = parse_unsigned(setting.value).value_or(names.size());
    if (cells.size() > 5 && number < names.size()) setting.value = names[static_cast<size_t>(number)];
    if (!setting.value.empty()) set.settings.push_back(std::move(setting));
  }
}

// The tracks of one age map.
enum AgeTrack : uint8_t { kTint, kAlpha, kScaleX, kScaleY, kAgeTracks };

void begin_age_map(CurveSet& set, std::string_view prefix, const std::string& path) {
  set.tracks.push_back({cat(prefix, "Colour"), path, TrackKind::kColor, 4});
  for (const char* name : {"Alpha", "Scale X", "Scale Y"}) set.tracks.push_back({cat(prefix, name), path});
}

void add_age(std::span<Track> tracks, const Element& age) {
  const float time = age.number(kLifeElapsed, age.is_xml() ? 0 : age.number(kSplatLifeElapsed));
  Floats color = age.numbers(kAgeColor);
  color.resize(4, 1);
  if (age.is_xml()) color[3] = age.number({0, "Alpha"}, color[3]);
  tracks[kTint].add_key(time, color);
  tracks[kAlpha].add_key(time, {color[3]});
  tracks[kScaleX].add_key(time, {age.number(kAgeWidth, 1)});
  tracks[kScaleY].add_key(time, {age.number(kAgeHeight, 1)});
}

CurveSet read_emitter(const ModelNode& emitter) {
  CurveSet set = {emitter.name, emitter.path, 1};
  add_settings(set, emitter);
  std::string splat_path = "none";
  for (const Element& part : emitter.parts) {
    if (part.tag == "spla") splat_path = part.path + "/";
    if (part.tag == "amap" || (part.tag == "amel" && set.tracks.empty())) {
      begin_age_map(set, part.path.starts_with(splat_path) ? "Splat: " : "", part.path);
    }
    if (part.tag == "amel") {
      add_age(std::span(set.tracks).last(kAgeTracks), part);
    } else {
      add_settings(set, part);
    }
  }
  // A particle's life runs to 1, or in spite of that to 100.
  for (Track& track : set.tracks) {
    if (track.times.empty() || std::ranges::max(track.times) < 1.5F) continue;
    for (float& time : track.times) time /= 100;
  }
  return set;
}

class Emitters final : public Curves {
 public:
  explicit Emitters(const Document& document) : document_(document) {}
  bool is_clip() const override { return false; }
  std::vector<CurveSet> read() const override {
    std::vector<CurveSet> sets;
    for (const ModelNode& node : read_hierarchy(document_)) {
      if (node.kind == PartKind::kEmitter) sets.push_back(read_emitter(node));
    }
    return sets;
  }

 private:
  const Document& document_;
};

}  // namespace

std::shared_ptr<const Curves> emitter_curves(const Document& document) { return std::make_shared<Emitters>(document); }

}  // namespace erfscope
