#include "formats/chargen/chargen_writer.h"

#include <set>

#include "formats/xml/xml.h"
#include "formats/xml/xml_output.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

struct CreatorSection {
  std::string_view pattern;
  const char* name;
};

constexpr auto kCreatorSections = std::to_array<CreatorSection>({
    {"??_*.mop", "heads"},
    {"??_har_*_0.mmh", "hairs"},
    {"??_brd_*_0.mmh", "beards"},
    {"*_har_*.tnt", "hair_colors"},
    {"*_skn_*.tnt", "skin_colors"},
    {"*_eye_*.tnt", "eyes_colors"},
    {"*_mue_*.tnt", "eyes_makeup_colors"},
    {"*_mub_*.tnt", "blush_makeup_colors"},
    {"*_mul_*.tnt", "lip_makeup_colors"},
    {"*_stb_*.tnt", "brow_stubble_colors"},
    {"*_tat_*.tnt", "tattoo_colors"},
});

// "hf_" is human_female.
std::string group_of_name(std::string_view name) {
  for (const std::string_view race : {"human", "elf", "dwarf"}) {
    for (const std::string_view gender : {"male", "female"}) {
      if (name.starts_with(cat(race.substr(0, 1), gender.substr(0, 1), "_"))) return cat(race, "_", gender);
    }
  }
  return {};
}

const CreatorSection* section_of_name(const std::string& name) {
  const auto found = std::ranges::find_if(kCreatorSections, [&](auto& one) { return matches_glob(name, one.pattern); });
  return found != kCreatorSections.end() && (name.ends_with(".tnt") || !group_of_name(name).empty()) ? &*found
                                                                                                     : nullptr;
}

std::string identity_of(pugi::xml_node element) {
  std::set<std::string> attributes;
  for (const pugi::xml_attribute one : element.attributes())
    attributes.insert(lower(cat(one.name(), "=", trim(one.value()))));
  return cat(lower(element.name()), " ", join({attributes.begin(), attributes.end()}, " "));
}

// Sections and groups meet by name. Entries are equal when all of their attributes are.
void merge_elements(pugi::xml_node into, pugi::xml_node from, int depth) {
  constexpr int kGroupDepth = 2;
  std::set<std::string> present;
  for (const pugi::xml_node child : into.children()) present.insert(identity_of(child));
  for (const pugi::xml_attribute one : from.attributes()) {
    if (attribute_called(into, one.name()).empty()) into.append_copy(one);
  }
  for (const pugi::xml_node child : from.children()) {
    if (child.type() != pugi::node_element) continue;
    if (depth < kGroupDepth && !equals_ignoring_case(child.name(), "resource")) {
      merge_elements(needed_element(into, child.name()), child, depth + 1);
    } else if (present.insert(identity_of(child)).second) {
      into.append_copy(child);
    }
  }
}

void add_creator_file(pugi::xml_node root, const std::string& name) {
  const CreatorSection* section = section_of_name(name);
  if (section == nullptr) return;
  pugi::xml_node holder = needed_element(root, section->name);
  if (!name.ends_with(".tnt")) holder = needed_element(holder, group_of_name(name).c_str());
  pugi::xml_node entry = holder.append_child("resource");
  entry.append_attribute("name").set_value(std::string(name.ends_with(".mop") ? name : stem_of(name)).c_str());
  if (name.contains("_har_") && name.ends_with(".mmh")) entry.append_attribute("cut").set_value("1");
}

}  // namespace

bool is_creator_file(std::string_view name) { return section_of_name(ResName(name).text()) != nullptr; }

Result<Bytes> merge_creator_lists(const std::vector<DocumentPtr>& lists, const std::vector<std::string>& files) {
  pugi::xml_document merged;
  for (size_t at = 0; at < lists.size(); ++at) {
    pugi::xml_document xml;
    const bool is_read = is_xml(*lists[at]) &&
                         (at == 0 ? merged : xml)
                             .load_string(lists[at]->text->content.c_str(), pugi::parse_default | pugi::parse_comments);
    if (!is_read || !equals_ignoring_case(lists[at]->content_type, "morph_config"))
      return fail(ErrorKind::kMalformed, "list ", at + 1, " (", lists[at]->name, ") cannot be read as a morph_config");
    // A list that was pasted together has several roots.
    if (at == 0) {
      while (const pugi::xml_node extra = merged.document_element().next_sibling()) {
        xml.append_copy(extra);
        merged.remove_child(extra);
      }
    }
    for (const pugi::xml_node root : xml.children()) merge_elements(merged.document_element(), root, 0);
  }
  for (const std::string& file : files) add_creator_file(needed_element(merged, "morph_config"), ResName(file).text());
  return xml_bytes(merged);
}

}  // namespace erfscope
