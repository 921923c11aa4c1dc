#include "formats/model/model.h"

#include <array>

#include "formats/gff/gff.h"
#include "formats/model/emitters.h"
#include "formats/model/hierarchy.h"
#include "formats/model/material.h"
#include "formats/model/mesh.h"
#include "formats/model/model_scene.h"
#include "formats/toolset_xml/elements.h"
#include "formats/toolset_xml/schema_check.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr std::string_view kSchema =
#include "mmh-schema.txt.inc"
    ;

// A property that names another file.
struct Naming {
  std::string_view tags;  // of the structs that have it
  Property property;
  const char* extension;
  const char* purpose;
};

constexpr auto kNamings = std::to_array<Naming>({
    {"mdlh", kModelMeshFile, "msh", "mesh"},
    {"mdlh", {6248, "FXActorName"}, "fxa", "facial rig"},
    {"mshh", kNodeMeshFile, "msh", "mesh"},
    {"mshh nclt wtrl nemt nemg", kMaterialName, "mao", "material"},
    {"spla", {6324, "MaterialObject"}, "mao", "material"},
    {"nemt", {6284, "MeshParticleModel"}, "mmh", "particle model"},
    {"nrfl", {3104, "ResName"}, "dds", "reflection map"},
    {"nirr", {6253, "ResName"}, "mtx", "irradiance map"},
});

bool is_model_source(const Document& document) { return is_toolset_xml(document, "ModelHierarchy", "mmh"); }

void add_references(Document& document, const Element& element) {
  for (const Naming& naming : kNamings) {
    const std::string name = naming.tags.contains(element.tag) ? element.text(naming.property) : "";
    if (name.empty()) continue;
    document.references.push_back(
        {with_extension(name, naming.extension), naming.purpose, element.path_of(naming.property)});
  }
}

void add_further_meshes(Document& document, const ModelNode& root) {
  constexpr Property kMeshList = {6306, "ReferencedMeshes"};
  const std::string path = root.path_of(kMeshList);
  const std::string listed = root.text(kMeshList);
  for (const std::string_view name : split_words(listed))
    document.references.push_back({with_extension(name, "msh"), "mesh", path});
  for (const Field name : root[kMeshList]) {
    if (name.text().empty()) continue;
    document.references.push_back({with_extension(name.text(), "msh"), "mesh", cat(path, "/", name.node().index)});
  }
}

void check_age_map(Document& document, const Field& map, const std::string& path) {
  uint32_t ages = 0;
  float latest = 0;
  for (const Field age : map) {
    if (!slip_distance(age.node().name, "AgeMapElement")) continue;
    ++ages;
    const std::optional<float> time = parse_float(trim(age["@PercentLifeElapsed"].text()));
    if (time && *time < latest) {
      report_at_line(document, Severity::kWarning, age.node().line, child_path(path, map, age),
                     cat("PercentLifeElapsed ", shortest(*time), " is out of order: it follows ", shortest(latest)));
    }
    latest = time.value_or(latest);
  }
  const Field count = map["@Count"];
  if (const std::optional<int64_t> declared = parse_signed(trim(count.text())); declared && *declared != ages) {
    report_at_line(document, Severity::kError, count.node().line, child_path(path, map, count),
                   cat("Count of <AgeMap> is ", *declared, ", but it has ", counted(ages, "element")));
  }
}

void read_model(Document& document) {
  if (is_model_source(document)) {
    static const Schema kRules(kSchema);
    check_source(document, kRules, [&](std::string_view name, const Field& element, const std::string& path) {
      if (name == "AgeMap") check_age_map(document, element, path);
    });
  }
  const std::vector<ModelNode> nodes = read_hierarchy(document);
  uint64_t meshes = 0;
  uint64_t bones = 0;
  uint64_t emitters = 0;
  uint64_t shapes = 0;
  for (const ModelNode& node : nodes) {
    add_references(document, node);
    meshes += node.kind == PartKind::kMesh && !node.text(kChunkName).empty() ? 1 : 0;
    bones += node.number(kBoneIndex, -1) >= 0 ? 1 : 0;
    emitters += node.kind == PartKind::kEmitter ? 1 : 0;
    for (const Element& part : node.parts) {
      add_references(document, part);
      shapes += part.tag == "shap" ? 1 : 0;
    }
  }
  add_further_meshes(document, nodes[0]);
  if (is_gff4(document, "MMH"))
    document.references.push_back({cat(stem_of(document.name), ".phy"), "collision shapes"});
  for (const Naming& naming : kNamings) describe_gff4_field(document, naming.property.label, "", Role::kResource);

  document.facts.add_count("nodes", nodes.size() - 1);
  if (meshes > 0) document.facts.add_count("meshes", meshes);
  if (bones > 0) document.facts.add_count("bones", bones);
  if (shapes > 0) document.facts.add_count("collision shapes", shapes);
  if (emitters > 0) {
    document.facts.add_count("emitters", emitters);
    document.curves = emitter_curves(document);
  }
  document.scene = model_scene(document);
}

void read_mesh(Document& document) {
  const ChunkReader reader(document);
  const Field chunks = Field(*document.tree)[kMeshChunks];
  uint64_t vertices = 0;
  uint64_t triangles = 0;
  for (const Field chunk : chunks) {
    if (const Status sound = reader.check(chunk); !sound) {
      document.diagnostics.add({.message = cat("chunk ", chunk.node().index, " (", chunk[kChunkLabel].text(),
                                               "): ", sound.error().message()),
                                .offset = chunk.node().data.offset,
                                .path = cat(kMeshChunks, "/", chunk.node().index)});
    }
    vertices += static_cast<uint32_t>(chunk[kChunkVertexCount].integer().value_or(0));
    triangles += static_cast<uint32_t>(chunk[kChunkIndexCount].integer().value_or(0)) / 3;
  }
  document.facts.add_count("chunks", chunks.size());
  document.facts.add_count("vertices", vertices);
  document.facts.add_count("triangles", triangles);
  document.scene = mesh_scene(document);
}

bool is_hierarchy(const Document& document) {
  return is_gff4(document, "MMH") || is_gff4(document, "PHY") || is_model_source(document);
}

Status read(Document& document) {
  if (is_hierarchy(document)) {
    read_model(document);
  } else if (is_material(document)) {
    describe_material(document);
  } else {
    read_mesh(document);
  }
  return {};
}

}  // namespace

const Format kModelFormat = {[](const Document& document) {
                               return is_hierarchy(document) || is_material(document) || is_gff4(document, "MESH");
                             },
                             read};

}  // namespace erfscope
