#include "formats/scene_parts.h"

#include "base/limits.h"
#include "text/res_name.h"

namespace erfscope {

bool NameTable::add(std::string_view name, uint32_t number) { return numbers_.emplace(lower(name), number).second; }

Index NameTable::find(std::string_view name) const {
  const auto found = numbers_.find(lower(name));
  return found == numbers_.end() ? Index() : found->second;
}

void SceneParts::report_missing(std::string_view name, std::string_view purpose) {
  if (missing_.add(name)) scene_.missing.push_back({std::string(name), std::string(purpose)});
}

DocumentPtr SceneParts::find(std::string_view name, std::string_view purpose) {
  DocumentPtr found = missing_.find(name) ? nullptr : lookup_.find(name);
  if (!found) report_missing(name, purpose);
  return found;
}

Result<Bytes> SceneParts::encode(const Document& document, TextureUse use) const {
  if (texture_bytes_ > limits::kSceneTextureBytes)
    return fail(ErrorKind::kLimit, "a scene's textures are limited to ", limits::kSceneTextureBytes >> 20, " MiB");
  if (!document.image) return fail(ErrorKind::kUnsupported, "it cannot be read as a texture");
  Surface surface = TRY(document.image->decode(0, 0));
  if (use == TextureUse::kPackedNormals) rebuild_normal_map(surface);
  if (use == TextureUse::kGreenDownNormals) {
    for (size_t green = 1; green < surface.rgba.size(); green += 4) surface.rgba[green] ^= 0xFF;
  }
  return encode_png(std::move(surface));
}

Index SceneParts::texture(std::string_view name, std::string_view purpose, TextureUse use) {
  const std::string key = cat(static_cast<int>(use), name);
  if (const Index known = textures_.find(key)) return known;
  const DocumentPtr document = unreadable_.find(name) ? nullptr : find(name, purpose);
  if (!document) return {};
  Result<Bytes> png = encode(*document, use);
  if (!png) {
    unreadable_.add(name);
    scene_.warn(cat(name, " is left out: ", png.error().message()));
    return {};
  }
  texture_bytes_ += png->size();
  textures_.add(key, static_cast<uint32_t>(scene_.textures.size()));
  scene_.textures.push_back({std::string(stem_of(name)), *std::move(png)});
  return textures_.find(key);
}

std::string with_extension(std::string_view name, std::string_view extension) {
  return extension_of(name) == extension ? std::string(name) : cat(name, ".", extension);
}

}  // namespace erfscope
