#include "formats/chargen/chargen.h"

#include <set>

#include "formats/xml/xml.h"
#include "shapes/tree/placed_field.h"

namespace erfscope {
namespace {

std::string file_meant(std::string_view section, std::string_view name) {
  std::string_view extension;
  if (section == "heads") extension = ".mop";
  if (section == "hairs" || section == "beards") extension = ".mmh";
  if (section == "tattoos" || section == "skins") extension = ".dds";
  if (section.ends_with("_colors")) extension = ".tnt";
  if (name.empty() || extension.empty()) return {};
  return cat(name, ends_with_ignoring_case(name, extension) ? "" : extension);
}

CreatorChoice choice_of(const std::string& section, const std::string& group, const PlacedField& entry) {
  std::set<std::string> attributes;
  for (const PlacedField& part : entry) {
    if (part.tag() == kXmlAttribute) attributes.insert(lower(cat(part.node().name, "=", trim(part.text()))));
  }
  return {.section = section,
          .group = group,
          .file = file_meant(section, trim(entry["@name"].text())),
          .key = cat(section, "/", group, "/", join({attributes.begin(), attributes.end()}, "/")),
          .path = entry.path(),
          .line = entry.node().line};
}

bool is_entry(const Field& element) { return equals_ignoring_case(element.node().name, "resource"); }

}  // namespace

std::vector<CreatorChoice> creator_choices(const Document& document) {
  std::vector<CreatorChoice> choices;
  if (!is_xml(document)) return choices;
  for (const PlacedField& section : PlacedField(*document.tree)["morph_config"]) {
    const std::string name = lower(section.node().name);
    for (const PlacedField& member : section) {
      if (is_entry(member)) choices.push_back(choice_of(name, "", member));
      for (const PlacedField& entry : member) {
        if (is_entry(entry)) choices.push_back(choice_of(name, lower(member.node().name), entry));
      }
    }
  }
  return choices;
}

}  // namespace erfscope
