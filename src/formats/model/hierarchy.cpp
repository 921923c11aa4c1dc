#include "formats/model/hierarchy.h"

#include <array>

#include "formats/toolset_xml/elements.h"
#include "formats/xml/xml.h"
#include "shapes/tree/tree_path.h"

namespace erfscope {
namespace {

constexpr Property kTranslation = {6047};
constexpr Property kRotation = {6048};
constexpr Property kScale = {6278};
constexpr Property kExportName = {6052, "ExportName"};

struct Kind {
  const char* tag;
  const char* element;
  std::optional<PartKind> node;  // nothing for a part of a node
  const char* description = "";
};

constexpr auto kKinds = std::to_array<Kind>({
    {"node", "Node", PartKind::kGroup},
    {"mshh", "NodeMesh", PartKind::kMesh},
    {"mshh", "MeshHierarchy", PartKind::kMesh},
    {"nclt", "NodeCloth", PartKind::kMesh, "cloth"},
    {"crst", "NodeCrustHierarchy", PartKind::kHook},
    {"nplt", "NodePointLight", PartKind::kLight, "point light"},
    {"nalt", "NodeAmbientLight", PartKind::kLight, "ambient light"},
    {"nlpr", "NodeLightProbe", PartKind::kLight, "light probe"},
    {"wtrl", "NodeWeapontrail", PartKind::kMarker, "weapon trail"},
    {"nemt", "NodeEmitter", PartKind::kEmitter},
    {"nemg", "NodeEmitterGroup", PartKind::kGroup, "emitter group"},
    {"emtg", "NodeEmitterTarget", PartKind::kMarker, "emitter target"},
    {"usrp", "NodeUsePoint", PartKind::kUsePoint},
    {"snap", "NodeSnaptoPoint", PartKind::kMarker, "snap point"},
    {"trsl", "Translation"},
    {"rota", "Rotation"},
    {"scal", "Scale"},
    {"xprt", "Export"},
    {"shap", "Shape"},
    {"msgr", "MeshGroup"},
    {"amap", "AgeMap"},
    {"amel", "AgeMapElement"},
    {"spnv", "SpawnVolume"},
    {"spla", "SplatParticle"},
    {"emat", "EmitterAttachment"},
    {"nrfl", "ReflectionMap"},
    {"nirr", "IrradianceMap"},
});

const Kind* kind_of(const Field& field) {
  if (field.node().kind != NodeKind::kStruct) return nullptr;
  for (const Kind& kind : kKinds) {
    if (field.tag() == kXmlElement ? equals_ignoring_case(field.node().name, kind.element) : field.tag() == kind.tag)
      return &kind;
  }
  return nullptr;
}

void add_part(ModelNode& node, Element part, Trail trail) {
  if (part.tag == "trsl") {
    node.transform.translation = vec3_at(part.numbers(kTranslation));
  } else if (part.tag == "rota") {
    node.transform.rotation = quat_at(part.numbers(kRotation));
  } else if (part.tag == "scal") {
    node.transform.scale = Vec3{1, 1, 1} * part.number(kScale, 1);
  } else if (part.tag == "xprt") {
    node.exports.push_back(part.text(kExportName));
  } else {
    part.path = path_of(trail);
    node.parts.push_back(std::move(part));
  }
}

void add_node(std::vector<ModelNode>& nodes, const Kind& kind, Element element, Index parent) {
  std::string name = element.text(kNodeName);
  nodes.push_back({std::move(element), std::move(name), *kind.node, kind.description, parent});
}

}  // namespace

bool Element::is_xml() const { return field.tag() == kXmlElement; }

Field Element::operator[](Property property) const {
  if (!is_xml()) return field[property.label];
  return property.attribute.empty() ? field : field[cat("@", property.attribute)];
}

std::string Element::text(Property property) const {
  return std::string(trim(is_xml() ? element_text((*this)[property]) : to_text((*this)[property].value())));
}

Floats Element::numbers(Property property) const {
  if (is_xml()) return parse_numbers(text(property));
  const Field held = (*this)[property];
  Floats numbers = held.floats();
  if (const std::optional<double> one = held.number()) numbers.push_back(static_cast<float>(*one));
  // A list that is shared could be asked for any number of times.
  if (held.is_link()) return numbers;
  for (const Field item : held) numbers.push_back(static_cast<float>(item.number().value_or(0)));
  return numbers;
}

float Element::number(Property property, float otherwise) const {
  if (!is_xml()) return static_cast<float>((*this)[property].number().value_or(otherwise));
  const Floats all = numbers(property);
  return all.empty() ? otherwise : all[0];
}

std::string Element::path_of(Property property) const { return child_path(path, field, (*this)[property]); }

std::vector<ModelNode> read_hierarchy(const Document& document) {
  const Tree& tree = *document.tree;
  const Field top(tree);
  const Field root = erfscope::is_xml(document) ? toolset_root(document) : top;
  std::vector<ModelNode> nodes;
  add_node(nodes, {"mdlh", "", PartKind::kGroup, "model"},
           {"mdlh", root, erfscope::is_xml(document) ? child_path("", top, root) : ""}, {});

  Indices owners;  // by depth: the node that a field at that depth lies in
  // A walk that runs out of its budget has been reported when the tree was read. What it saw is kept.
  std::ignore = walk(tree, tree.root(), [&](Trail trail) {
    owners.resize(trail.size() - 1);
    const uint32_t owner = owners.empty() ? 0 : owners.back();
    owners.push_back(owner);
    const Field field(tree, trail.back());
    const Kind* kind = trail.size() > 1 ? kind_of(field) : nullptr;
    if (kind != nullptr && !kind->node) {
      add_part(nodes[owner], {kind->tag, field}, trail);
    } else if (kind != nullptr && !field.is_link()) {
      owners.back() = static_cast<uint32_t>(nodes.size());
      add_node(nodes, *kind, {kind->tag, field, erfscope::path_of(trail)}, owner);
    }
    return is_byte_list(trail.back()) ? Step::kSkip : Step::kEnter;
  });
  return nodes;
}

}  // namespace erfscope
