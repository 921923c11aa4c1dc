#include "formats/nif/nif_material.h"

#include "text/res_name.h"

namespace erfscope {
namespace {

enum Slot : uint8_t { kShader, kTexturing, kMaterial, kAlpha, kStencil };
constexpr std::array kTypeWords = {"Shader", "Texturing", "Material", "Alpha", "Stencil"};

void load_textures(Material& material, const NifTree& tree, const Field& shader, const Field& texturing,
                   SceneParts& parts) {
  const auto load = [&parts](const Field& path, std::string_view purpose, TextureUse use = TextureUse::kColor) {
    return path.text().empty() ? Index() : parts.texture(path.text(), purpose, use);
  };
  const Field paths = shader["textureSet"]["paths"];
  Field color = paths.size() > 0 ? paths.at(0) : shader["path"];
  if (color.text().empty()) color = texturing["base"]["source"]["path"];
  material.name = stem_of(color.text());
  material.diffuse = load(color, "colour map");
  material.normal = load(paths.size() > 0 ? paths.at(1) : texturing["normal"]["source"]["path"],
                         "normal and specular map", TextureUse::kGreenDownNormals);
  material.specular_strength = material.normal;
  // Skin and hair shaders keep other maps in the glow slot.
  constexpr int64_t kFaceOrHair = (1 << 10) | (1 << 18);
  const bool glows =
      shader["shaderType"].integer() != 14 && (shader["shaderFlags1"].integer().value_or(0) & kFaceOrHair) == 0;
  if (glows) material.glow = load(paths.size() > 0 ? paths.at(2) : texturing["glow"]["source"]["path"], "glow map");
  for (uint32_t slot = glows ? 3 : 2; slot < std::min(paths.size(), 6U); ++slot) {
    if (const Field path = paths.at(slot); !path.text().empty()) parts.find(path.text(), tree.note(path.node()));
  }
}

}  // namespace

void NifProperties::add(const NifTree& tree, const Field& properties) {
  for (const Field property : properties) {
    for (size_t slot = 0; slot < blocks_.size(); ++slot) {
      if (property.tag().contains(kTypeWords[slot])) blocks_[slot] = tree.number_of(property);
    }
  }
}

std::string NifProperties::key() const {
  std::string key;
  for (const Index block : blocks_) append(key, block.value_or(UINT32_MAX), " ");
  return key;
}

Material NifProperties::load(const NifTree& tree, SceneParts& parts) const {
  const auto block = [&](Slot slot) { return blocks_[slot] ? tree.block(*blocks_[slot]) : Field(); };
  Material material;
  load_textures(material, tree, block(kShader), block(kTexturing), parts);
  if (!material.diffuse) material.color = kUntextured;
  material.is_unlit = material.diffuse && block(kShader).tag() == "BSShaderNoLightingProperty";
  material.is_two_sided = ((block(kStencil)["flags"].integer().value_or(0) >> 10) & 3) == 3;

  const int64_t alpha_flags = block(kAlpha)["flags"].integer().value_or(0);
  if ((alpha_flags & 1) != 0) {
    material.opacity = Opacity::kBlended;
    material.color[3] = static_cast<float>(block(kMaterial)["alpha"].number().value_or(1));
    // Without its texture, a glow or a decal would hide the model behind a solid card.
    if (!material.diffuse && !material.name.empty()) material.color[3] /= 2;
  } else if ((alpha_flags & 0x200) != 0) {
    material.opacity = Opacity::kCutOut;
    material.cutoff = static_cast<float>(block(kAlpha)["threshold"].number().value_or(128) / 255);
  }
  return material;
}

}  // namespace erfscope
