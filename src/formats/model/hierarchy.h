// The nodes of an MMH, a PHY or an .mmh.xml, in one form.
#pragma once

#include <string>
#include <vector>

#include "formats/document.h"
#include "shapes/scene/scene.h"
#include "shapes/tree/field.h"

namespace erfscope {

// Where a property is in each form: a GFF4 label, and an XML attribute. Without an attribute it is the element's text.
struct Property {
  uint32_t label = 0;
  std::string_view attribute;
};

inline constexpr Property kNodeName = {6000, "Name"};
inline constexpr Property kMaterialName = {6001, "MaterialObject"};
inline constexpr Property kModelMeshFile = {6005, "ModelDataName"};
inline constexpr Property kChunkName = {6006, "MeshGroupName"};
inline constexpr Property kBoneIndex = {6254, "BoneIndex"};
inline constexpr Property kNodeMeshFile = {6307, "MeshName"};

// A struct or an element. An element goes by the tag of the struct that it is compiled to.
struct Element {
  std::string_view tag;
  Field field;
  std::string path;

  bool is_xml() const;
  Field operator[](Property property) const;
  std::string text(Property property) const;
  Floats numbers(Property property) const;
  float number(Property property, float otherwise = 0) const;
  std::string path_of(Property property) const;
};

struct ModelNode : Element {
  std::string name;
  PartKind kind = PartKind::kGroup;
  std::string_view description;
  Index parent;
  Transform transform;
  std::vector<std::string> exports;  // the names by which animation tracks find it
  std::vector<Element> parts;        // collision shapes, an emitter's age map and so on, in file order
};

// The first is the model itself, and a parent comes before its children.
std::vector<ModelNode> read_hierarchy(const Document& document);

}  // namespace erfscope
