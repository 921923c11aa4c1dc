#include "builders/brf_builder.h"
#include "builders/solids.h"
#include "builders/texture_builder.h"
#include "formats/scene_export.h"
#include "support/scenes.h"

namespace erfscope::brf {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Bytes kEnd = tag("end");

Bytes meshes() {
  return collection("mesh", {mesh("door", "oak", solids::triangle()), mesh("door.1", "iron", solids::triangle()),
                             mesh("door.lod1", "oak", solids::triangle())});
}

TEST(Brf, ReadsAllThreeKindsOfCorner) {
  for (const Corners corners : {Corners::kOriginal, Corners::kWarband, Corners::kWarbandWithTangents}) {
    FakeLookup lookup;
    const Bytes marker = corners == Corners::kOriginal ? Bytes() : warband_marker();
    const DocumentPtr file =
        lookup.add("nameless",
                   build({marker, collection("mesh", {mesh("a", "", solids::triangle(), corners, 0xFFFF3300)}), kEnd}));
    EXPECT_EQ(messages_of(file->diagnostics), "");
    EXPECT_EQ(file->format, marker.empty() ? "BRF" : "BRF (Warband)");
    const Scene scene = scene_of(lookup, "nameless");
    EXPECT_EQ(geometry_of(scene, "a").positions, solids::triangle().positions);
    EXPECT_EQ(geometry_of(scene, "a").uvs, solids::triangle().uvs);
    EXPECT_THAT(numbers_of(vec3_at(geometry_of(scene, "a").colors)), is_near({1, 0.2F, 0}));
  }
}

TEST(Brf, ListsEveryKindOfRecordByName) {
  const DocumentPtr file = read_document(
      "a.brf",
      build({collection("texture", {texture("oak.dds"), texture("fire.dds", 1 << 24)}),
             collection("shader", {shader("plain")}), collection("material", {material("early", "oak", 0x100, false)}),
             collection("skeleton_anim", {animation("walk")}), collection("texture", {texture("late")}), kEnd}));
  EXPECT_EQ(messages_of(file->diagnostics), "");
  std::vector<std::string> names;
  for (uint32_t row = 0; row < file->table->row_count(); ++row) {
    EXPECT_EQ(names.emplace_back(to_text(file->table->cell(row, 0))), text_at(*file, file->table->field_path(row, 0)));
  }
  EXPECT_THAT(names, ElementsAre("oak.dds", "fire.dds", "plain", "early", "walk", "late"));
  EXPECT_EQ(text_at(*file, "material/0/specularPower"), "20");
  EXPECT_THAT(file->tree->note(node_at(*file, "material/0/flags")), HasSubstr("blending alpha"));
  EXPECT_THAT(references_of(*file),
              ElementsAre("oak.dds (texture)", "fire_0.dds (texture)", "oak.dds (diffuse map)", "late.dds (texture)"));
  FakeLookup lookup;
  EXPECT_EQ(error_of(export_glb(*file, lookup)), "it has no mesh, body or skeleton to draw");
}

TEST(Brf, DrawsAMeshWithItsPartsAndAMaterialFromAnotherFile) {
  FakeLookup lookup;
  lookup.add("doors.brf", build({meshes(), kEnd}));
  lookup.add("materials.brf", build({collection("material", {material("Oak", "oak_d")}), kEnd}));
  lookup.add("oak_d.dds", texture::dds({}, Bytes(64)));
  const Scene scene = scene_of(lookup, "doors.brf", {.record = "mesh/0"});
  EXPECT_EQ(scene.nodes.size(), 2);
  EXPECT_EQ(scene.materials.at(0).diffuse, 0);
  EXPECT_THAT(missing_of(scene), ElementsAre("iron (material)"));
  EXPECT_EQ(scene_of(lookup, "doors.brf").nodes.size(), 3);
}

TEST(Brf, OffersTheMatchingBodyAndLaysItOverTheMesh) {
  const Floats square = {0, 0, 9, 1, 0, 9, 1, 1, 9, 0, 1, 9};
  FakeLookup lookup;
  const Bytes shapes = composite(
      {sphere(1, {-5, 0, 0}), capsule(1, {}, {0, 6, 0}), face(square), manifold(square, {{0, 1, 2, 3}, {2, 1, 0}})});
  const DocumentPtr file = lookup.add(
      "a.brf", build({meshes(), collection("body", {body("bo_wall", sphere(1, {})), body("bo_door", shapes)}), kEnd}));
  const Scene bare = scene_of(lookup, "a.brf", {.record = "mesh/2"});
  EXPECT_EQ(bare.matching_overlay, "bo_door");
  EXPECT_THAT(bare.overlays, ElementsAre("bo_door", "bo_wall"));

  const Scene scene = scene_of(lookup, "a.brf", {.record = "mesh/0", .overlay = std::string(kMatchingOverlay)});
  EXPECT_THAT(details_of(scene, PartKind::kCollision),
              ElementsAre("composite", "sphere, casts no shadow", "capsule", "face, two-sided", "manifold"));
  EXPECT_THAT(bounds_of(scene, PartKind::kCollision), is_near({-6, -1, -1, 1, 7, 9}));
  EXPECT_EQ(geometry_of(scene, "collision_bo_door.2").triangle_count(), 2);
  EXPECT_EQ(geometry_of(scene, "collision_bo_door.3").triangle_count(), 3);
  EXPECT_EQ(text_at(*file, scene.nodes.back().path + "/kind"), "manifold");
}

TEST(Brf, PlacesBonesInTheirParentsWhateverTheirOrder) {
  FakeLookup lookup;
  lookup.add(
      "a.brf",
      build({collection("skeleton", {skeleton("rig", {{1, "", to_matrix({.translation = {2, 0, 0}})},
                                                      {-1, "hip", to_matrix({{0, 0, 1}, solids::turn({0, 0, 1}, 90)})},
                                                      {2, "loop"}})}),
             kEnd}));
  const Scene scene = scene_of(lookup, "a.brf");
  EXPECT_THAT(numbers_of(scene.world_matrices()[index_of(scene, "bone 0")][3]), is_near({0, 2, 1}));
  EXPECT_THAT(messages_of(scene.diagnostics), HasSubstr("their own ancestors"));
}

TEST(Brf, KeepsWhatCameBeforeAFault) {
  const auto fault_of = [](const Bytes& rest) {
    const DocumentPtr file = read_document("a.brf", build({meshes(), rest}));
    EXPECT_EQ(text_at(*file, "mesh/2/name"), "door.lod1");
    EXPECT_EQ(file->scene->records().at(0).name, "door");
    return messages_of(file->diagnostics);
  };
  EXPECT_THAT(fault_of({}), HasSubstr("error: the \"end\" collection is missing, so the game will crash"));
  EXPECT_THAT(fault_of(build({tag("sound"), kEnd})), HasSubstr("unknown collection \"sound\""));
  EXPECT_THAT(fault_of(collection("body", {body("b", tag("cone"))})),
              HasSubstr("body: item 0: shape: unknown kind \"cone\""));
  Bytes nested = sphere(1, {});
  for (int depth = 0; depth < 100; ++depth) nested = composite({nested});
  EXPECT_THAT(fault_of(collection("body", {body("b", nested)})), HasSubstr("nested deeper than the limit"));
}

TEST(RealBrfs, GiveTheirExpectedCounts) {
  SKIP_WITHOUT_SAMPLES();
  const std::map<std::string, std::string> labels = {
      {"mesh", "meshes"},        {"texture", "textures"},       {"shader", "shaders"},
      {"material", "materials"}, {"skeleton", "skeletons"},     {"skeleton_anim", "skeleton animations"},
      {"body", "bodies"},        {"positions", "positions"},    {"corners", "corners"},
      {"faces", "faces"},        {"shape_kinds", "shape kinds"}};
  for (auto row : expected_rows("brf")) {
    SCOPED_TRACE(row["path"]);
    FakeLookup lookup;
    const DocumentPtr file = lookup.add(row["path"], read_sample("brf/" + row["path"]));
    EXPECT_EQ(messages_of(file->diagnostics), "");
    for (const auto& [column, label] : labels) EXPECT_EQ(bare_fact(*file, label), row[column]) << column;
    const Result<ExportedScene> exported = export_glb(*file, lookup);
    EXPECT_EQ(exported.has_value(), row["mesh"] != "0" || row["body"] != "0") << error_of(exported);
    if (exported) EXPECT_EQ(messages_of(exported->scene.diagnostics), "");
  }
}

}  // namespace
}  // namespace erfscope::brf
