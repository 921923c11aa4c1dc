#include "formats/model/material.h"

#include <array>

#include "formats/gff/gff.h"
#include "formats/model/hierarchy.h"
#include "formats/toolset_xml/elements.h"
#include "formats/xml/xml.h"

namespace erfscope {
namespace {

constexpr uint32_t kTextures = 33020;
constexpr Property kSlot = {33010, "Name"};
constexpr Property kTextureFile = {33011, "ResName"};

constexpr std::string_view kDiffuse = "diffuse map";
constexpr std::string_view kNormalMap = "normal map";
constexpr std::string_view kSpecular = "specular map";
constexpr std::string_view kGlow = "glow map";

// "mml_tDiffuse" is the diffuse map.
std::string purpose_of(std::string_view slot) {
  static constexpr std::array<std::array<std::string_view, 2>, 6> kPurposes = {{{"diffuse", kDiffuse},
                                                                                {"normal", kNormalMap},
                                                                                {"specular", kSpecular},
                                                                                {"emissive", kGlow},
                                                                                {"tint", "tint mask"},
                                                                                {"lightmap", "lightmap"}}};
  for (const auto& [word, purpose] : kPurposes) {
    if (lower(slot).contains(word)) return std::string(purpose);
  }
  return slot.empty() ? "texture" : cat("texture ", slot);
}

std::string setting(const Document& document, uint32_t label, std::string_view element) {
  return (is_xml(document) ? toolset_root(document)[element]["@Name"] : Field(*document.tree)[label]).text();
}

std::string variant_of(const Document& document) { return setting(document, 33013, "DefaultSemantic"); }

}  // namespace

bool is_material(const Document& document) {
  return is_gff4(document, "MAO") ||
         (is_xml(document) && equals_ignoring_case(document.content_type, "MaterialObject"));
}

void describe_material(Document& document) {
  const Field top(*document.tree);
  const Field list = is_xml(document) ? toolset_root(document) : top[kTextures];
  const std::string list_path = child_path("", top, list);
  uint64_t textures = 0;
  for (const Field field : list) {
    if (is_xml(document) && !equals_ignoring_case(field.node().name, "Texture")) continue;
    const Element texture = {"", field, child_path(list_path, list, field)};
    const std::string name = with_extension(texture.text(kTextureFile), "dds");
    // The game puts a level's own lightmap in the place of LM.dds.
    if (name == ".dds" || equals_ignoring_case(name, "LM.dds")) continue;
    document.references.push_back({name, purpose_of(texture.text(kSlot)), texture.path_of(kTextureFile)});
    ++textures;
  }
  document.facts.add("shader", setting(document, 33012, "Material"));
  if (std::string variant = variant_of(document); !variant.empty()) document.facts.add("variant", std::move(variant));
  document.facts.add_count("textures", textures);
}

Material load_material(std::string_view name, const Document* file, SceneParts& parts) {
  Material material = {.name = std::string(name)};
  if (file != nullptr && is_material(*file)) {
    for (const auto& [texture, purpose, path, is_record] : file->references) {
      if (purpose == kDiffuse && !material.diffuse) {
        material.diffuse = parts.texture(texture, purpose);
      } else if (purpose == kNormalMap && !material.normal) {
        material.normal = parts.texture(texture, purpose, TextureUse::kPackedNormals);
      } else if (purpose == kSpecular && !material.specular_color) {
        material.specular_color = material.specular_strength = parts.texture(texture, purpose);
      } else if (purpose == kGlow && !material.glow) {
        material.glow = parts.texture(texture, purpose);
      } else {
        parts.find(texture, purpose);
      }
    }
    // Alpha in a diffuse map is opacity only where the variant says so.
    const std::string variant = lower(variant_of(*file));
    if (variant.contains("blend") || variant.contains("add") || variant.contains("alpha"))
      material.opacity = Opacity::kBlended;
    if (variant.contains("punch")) material.opacity = Opacity::kCutOut;
    material.is_two_sided = variant.contains("2s") || variant.contains("twosid") || variant.contains("nocull");
  }
  if (!material.diffuse) material.color = kUntextured;
  return material;
}

}  // namespace erfscope
