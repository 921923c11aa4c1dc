#include "game/order/source.h"

#include "base/strings.h"

namespace erfscope {
namespace {

using Parts = std::span<const std::string_view>;

std::string_view part(Parts parts, size_t at) { return at < parts.size() ? parts[at] : ""; }

bool is_section(std::string_view name) {
  static const std::vector<std::string_view> kSections = split_words("override patch locale textures audio env data");
  return std::ranges::contains(kSections, name);
}

bool is_half(std::string_view name) { return name == "core" || name == "module"; }
bool is_language_tag(std::string_view name) { return (name.size() == 5 && name[2] == '-') || name == "pseudo"; }

// What lies below a package, a campaign, or a half of an add-in.
void parse_section(Source& source, Parts parts) {
  if (parts.empty()) return;
  source.section = parts[0];
  const std::string_view next = part(parts, 1);
  if (parts[0] == "audio") source.section = next == "vo" ? "audio/vo" : "audio/sound";
  if (source.section == "audio/vo" && is_language_tag(part(parts, 2))) source.language = parts[2];
  if (parts[0] == "locale" && is_language_tag(next)) source.language = next;
  if (parts[0] == "textures" && (next == "high" || next == "medium")) source.quality = next;
  if (parts[0] == "textures" && std::ranges::contains(parts, "patch")) source.section = "texture-patch";
}

void parse_package(Source& source, Parts parts) {
  source.owner = parts[0];
  source.area = parts[0] == "core" ? Area::kCore : Area::kPackage;
  if (source.area == Area::kCore && part(parts, 1) == "override") {
    source.area = Area::kOverride;
  } else {
    parse_section(source, parts.subspan(1));
  }
}

// From the add-in's own folder down.
void parse_add_in(Source& source, Area area, Parts parts) {
  source.area = area;
  source.owner = parts[0];
  source.is_module = part(parts, 1) == "module";
  if (is_half(part(parts, 1))) return parse_section(source, parts.subspan(2));
  source.never = "an add-in's files are loaded only from its core and module folders";
}

// Whether the game's folders begin with the first part.
bool parse_anchor(Source& source, Parts parts) {
  const std::string_view first = parts[0];
  const std::string_view second = part(parts, 1);
  const std::string_view third = part(parts, 2);
  source.footing = Footing::kInstalled;
  if (first == "packages" && (second.starts_with("core") || is_section(third))) {
    parse_package(source, parts.subspan(1));
  } else if ((first == "addins" || first == "offers") && !second.empty()) {
    parse_add_in(source, first == "addins" ? Area::kAddIn : Area::kOffer, parts.subspan(1));
  } else if (first == "modules" && (second == "single player" || second == "campaign_base" || is_section(third))) {
    source.area = Area::kCampaign;
    source.owner = second;
    parse_section(source, parts.subspan(2));
  } else if (first == "core" && is_section(second)) {
    parse_package(source, parts);
  } else if (is_half(second) && is_section(third)) {
    source.footing = Footing::kPlanned;
    parse_add_in(source, Area::kAddIn, parts);
  } else if (first != "override") {
    source.footing = Footing::kLoose;
  }
  return source.footing != Footing::kLoose;
}

}  // namespace

// The first anchor counts: what a mod calls its own subfolders means nothing to the game.
Source parse_folder(std::string_view path) {
  const std::string lowered = lower(path);
  const std::vector<std::string_view> parts = split(lowered, '/');
  Source source;
  size_t start = 0;
  for (size_t at = 0; at < parts.size(); start += parts[at++].size() + 1) {
    if (!parse_anchor(source, Parts(parts).subspan(at))) continue;
    source.root_path = path.substr(0, start);
    source.folder = path.substr(start);
    if (parts[at] == "core") source.folder.insert(0, "packages/");
    if (parts[at] == "override") source.folder.insert(0, "packages/core/");
    if (source.footing == Footing::kPlanned) source.folder.insert(0, "AddIns/");
    return source;
  }
  source.root_path = path.empty() ? "" : cat(path, "/");
  return source;
}

}  // namespace erfscope
