// Fetches the other files of a scene from whatever is open, each once, and lists those that are not there.
#pragma once

#include <string>
#include <unordered_map>

#include "formats/document.h"
#include "shapes/scene/scene.h"

namespace erfscope {

// Names, without letter case, for numbers.
class NameTable {
 public:
  // The first number of a name stays. False if the name was known.
  bool add(std::string_view name, uint32_t number = 0);
  Index find(std::string_view name) const;

 private:
  std::unordered_map<std::string, uint32_t> numbers_;
};

enum class TextureUse : uint8_t {
  kColor,
  kPackedNormals,     // Dragon Age: X in alpha, Y in green
  kGreenDownNormals,  // the usual Direct3D map
};

class SceneParts {
 public:
  SceneParts(Lookup& lookup, Scene& scene) : lookup_(lookup), scene_(scene) {}

  DocumentPtr find(std::string_view name, std::string_view purpose);
  Index texture(std::string_view name, std::string_view purpose, TextureUse use = TextureUse::kColor);
  void report_missing(std::string_view name, std::string_view purpose);

 private:
  Result<Bytes> encode(const Document& document, TextureUse use) const;

  Lookup& lookup_;
  Scene& scene_;
  NameTable missing_;
  NameTable textures_;
  NameTable unreadable_;
  uint64_t texture_bytes_ = 0;
};

// `name`, with the extension added unless it has it already.
std::string with_extension(std::string_view name, std::string_view extension);

}  // namespace erfscope
