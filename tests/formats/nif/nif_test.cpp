#include "builders/nif_builder.h"
#include "builders/solids.h"
#include "builders/texture_builder.h"
#include "formats/scene_export.h"
#include "support/scenes.h"

namespace erfscope::nif {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr float kUnit = 6.99912F;

std::string note_at(const Document& document, std::string_view path) {
  return document.tree->note(node_at(document, path));
}

Scene scene_from(const File& file) {
  FakeLookup lookup;
  EXPECT_EQ(messages_of(lookup.add("a.nif", build(file))->diagnostics), "");
  return scene_of(lookup, "a.nif");
}

// The blocks are numbered from 2, and the first is the body.
File with_collision(std::vector<Block> blocks) {
  blocks.insert(blocks.begin(), {node(kNone, {}, {.matrix = to_matrix({.translation = {100, 0, 0}}), .collision = 1}),
                                 collision_object(2)});
  return {blocks};
}

Scene collision_scene(std::vector<Block> blocks) { return scene_from(with_collision(std::move(blocks))); }

// In Havok units, around the node.
Floats collision_bounds(std::vector<Block> blocks) {
  Floats bounds = bounds_of(collision_scene(std::move(blocks)), PartKind::kCollision);
  for (size_t index = 0; index < bounds.size(); ++index)
    bounds[index] = (bounds[index] - (index % 3 == 0 ? 100 : 0)) / kUnit;
  return bounds;
}

File textured() {
  return {{node(0, {1, kNone, 5}, {}, "BSFadeNode"), shape(1, 2, {.properties = {3}}), triangles(solids::triangle()),
           shader(4), texture_set({"textures\\hut\\Roof.dds", "roof_n.dds", "", "", "sky.dds", ""}),
           shape(1, 2, {.properties = {6, 8}}), texturing(7), source_texture(2), alpha(0x12ED, 0)},
          {"Hut", "Roof", "old.dds"}};
}

TEST(Nif, ShowsBlocksByTheirLinksWithNames) {
  const DocumentPtr file = read_document("a.nif", build(textured()));
  EXPECT_EQ(text_at(*file, "header/author"), "Erfscope");
  EXPECT_EQ(text_at(*file, "strings/1"), "Roof");
  EXPECT_EQ(node_at(*file, "roots/0").type, "BSFadeNode");
  EXPECT_EQ(note_at(*file, "roots/0/children/0"), "NiTriShape Roof · block 1");
  EXPECT_EQ(note_at(*file, "roots/0/children/1"), "none");
  EXPECT_EQ(text_at(*file, "roots/0/children/0/data/vertices/1"), "1 0 0");
  EXPECT_EQ(node_at(*file, "roots/0/children/2/data").kind, NodeKind::kLink);
  EXPECT_EQ(text_at(*file, "roots/0/children/2/data/numVertices"), "3");
  EXPECT_EQ(note_at(*file, "roots/0/children/0/properties/0/shaderFlags1"), "specular, depth test");
  EXPECT_EQ(note_at(*file, "roots/0/children/2/properties/1/flags"),
            "blend, from source alpha, onto inverse source alpha, test, passes greater");
  EXPECT_EQ(fact_of(file->facts, "vertices"), "3");
}

TEST(Nif, RefersToTexturesByMeaningAndDrawsThoseThatAreOpen) {
  FakeLookup lookup;
  EXPECT_THAT(references_of(*lookup.add("a.nif", build(textured()))),
              ElementsAre("textures\\hut\\Roof.dds (colour map)", "roof_n.dds (normal and specular map)",
                          "sky.dds (environment map)", "old.dds (texture)"));
  const Bytes picture = texture::dds({}, Bytes(64));
  lookup.add("roof.dds", picture);
  lookup.add("old.dds", picture);
  const Scene scene = scene_of(lookup, "a.nif");
  EXPECT_EQ(scene.materials.at(0).diffuse, 0);
  EXPECT_EQ(scene.materials.at(1).diffuse, 1);
  EXPECT_EQ(scene.materials[1].opacity, Opacity::kBlended);
  EXPECT_THAT(missing_of(scene), ElementsAre("roof_n.dds (normal and specular map)", "sky.dds (environment map)"));
}

TEST(Nif, ShowsAnUnknownBlockAsBytesAndGoesOn) {
  const DocumentPtr file =
      read_document("a.nif", build({{{"NiOddity", {1, 2, 3}}, node(0, {0}), {"NiLoner", {}}}, {"Root"}, {1}}));
  EXPECT_EQ(messages_of(file->diagnostics), "");
  EXPECT_EQ(node_at(*file, "roots/0/children/0").type, "NiOddity");
  EXPECT_EQ(text_at(*file, "roots/0/children/0/bytes/2"), "3");
  EXPECT_EQ(node_at(*file, "otherBlocks/0").type, "NiLoner");
}

TEST(Nif, ReadsOnAfterAWrongSize) {
  File file = textured();
  file.blocks[2].declared_size = 10;
  const DocumentPtr read = read_document("a.nif", build(file));
  EXPECT_EQ(messages_of(read->diagnostics), "warning: block 2 (NiTriShapeData) declares 10 bytes but takes 146\n");
  EXPECT_EQ(text_at(*read, "roots/0/children/2/properties/0/base/source/path"), "old.dds");
}

TEST(Nif, KeepsWhatATruncatedFileHolds) {
  Bytes bytes = build(textured());
  bytes.resize(bytes.size() - 30);
  FakeLookup lookup;
  EXPECT_THAT(messages_of(lookup.add("a.nif", bytes)->diagnostics), StartsWith("error: block 7 (NiSourceTexture): "));
  EXPECT_EQ(scene_of(lookup, "a.nif").geometries.size(), 1);
}

TEST(Nif, SurvivesCyclesBadLinksAndLongChains) {
  EXPECT_THAT(messages_of(read_document("a.nif", build({{node(9, {5})}}))->diagnostics),
              HasSubstr("block 0 (NiNode): children/0 names block 5, but there are 1"));
  File chain;
  for (int32_t number = 0; number < 700; ++number) chain.blocks.push_back(node(kNone, {(number + 1) % 700, 0}));
  EXPECT_EQ(scene_from(chain).nodes.size(), 700);
  FakeLookup lookup;
  const File cycle = with_collision({rigid_body(3, 1), list_shape({4, 3, 3}), sphere(0, 1)});
  EXPECT_THAT(messages_of(lookup.add("a.nif", build(cycle))->diagnostics), HasSubstr("so some are left out"));
  EXPECT_LT(scene_of(lookup, "a.nif").nodes.size(), 2000);
}

TEST(Nif, ListsTheBlocksOfAnotherGame) {
  File file = textured();
  file.user_version = 12;
  file.bs_version = 83;
  FakeLookup lookup;
  const DocumentPtr read = lookup.add("a.nif", build(file));
  EXPECT_THAT(messages_of(read->diagnostics),
              StartsWith("warning: NIF version 20.2.0.7, user version 12, BS version 83 (Skyrim) is unsupported"));
  EXPECT_EQ(node_at(*read, "blocks/2").data.size, 146);
  EXPECT_THAT(error_of(export_glb(*read, lookup)), HasSubstr("unsupported"));
}

TEST(Nif, TurnsStripsIntoTrianglesAndPlacesThem) {
  const Scene scene = scene_from({{shape(0, 1, {to_matrix({{10, 0, 0}, solids::turn({0, 0, 1}, 90)})}),
                                   strips({0, 0, 0, 2, 0, 0, 0, 1, 0, 2, 1, 0}, {{0, 1, 2, 3}, {3, 3, 2, 1}})},
                                  {"Sheet"}});
  EXPECT_THAT(geometry_of(scene, "Sheet").indices, ElementsAre(0, 1, 2, 1, 3, 2, 3, 1, 2));
  EXPECT_THAT(bounds_of(scene, PartKind::kMesh), is_near({9, 0, 0, 10, 2, 0}));
}

TEST(Nif, SkinsAShapeAndHidesItsStumpCaps) {
  const Scene scene = scene_from(
      {{node(kNone, {2, 1}), node(0, {}), shape(1, 3, {}, 4), triangles(solids::triangle()),
        skin_instance(5, 6, {0, 1}, {0, 103}), skin_data({{}, {0, 0, -4}}), skin_partition({{0, 1, 2}, {2, 1, 0}})},
       {"Arm", "Sleeve"}});
  const SceneNode& sleeve = scene.nodes[index_of(scene, "Sleeve")];
  EXPECT_EQ(sleeve.skin.at(1).node, index_of(scene, "Arm"));
  EXPECT_EQ(sleeve.skin[1].inverse_bind[3].z, -4);
  EXPECT_EQ(geometry_of(scene, "Sleeve").joints[4], 1);
  EXPECT_THAT(geometry_of(scene, "Sleeve stump caps").indices, ElementsAre(2, 1, 0));
  EXPECT_TRUE(scene.nodes[index_of(scene, "Sleeve stump caps")].is_hidden);
}

TEST(NifCollision, AppliesOnlyTheTransformOfARigidBodyT) {
  const Transform place = {{0, 0, 5}, solids::turn({0, 0, 1}, 90)};
  EXPECT_THAT(collision_bounds({rigid_body(3, 1, place), box(0, {1, 2, 3})}), is_near({-1, -2, -3, 1, 2, 3}));
  EXPECT_THAT(collision_bounds({rigid_body(3, 1, place, "bhkRigidBodyT"),
                                transform_shape(4, to_matrix({.translation = {10, 0, 0}})), box(0, {1, 2, 3})}),
              is_near({-2, 9, 2, 2, 11, 8}));
}

TEST(NifCollision, DrawsEveryShapeAtItsScale) {
  const Geometry face = solids::triangle();
  EXPECT_THAT(
      collision_bounds({rigid_body(3, 1), list_shape({4, 5}), sphere(0, 2), capsule(0, 1, {0, 0, 3}, {0, 0, 6})}),
      is_near({-2, -2, -2, 2, 2, 7}));
  EXPECT_THAT(collision_bounds({rigid_body(3, 1), convex_vertices(0, {{0, 0, 0}, {1, 0, 0}, {0, 2, 0}, {0, 0, 3}})}),
              is_near({0, 0, 0, 1, 2, 3}));
  EXPECT_THAT(collision_bounds({rigid_body(3, 1), mopp(4), packed_shape(5), packed_data(face, {{1, 3, 0}})}),
              is_near({0, 0, 0, 1, 1, 0}));
  EXPECT_THAT(collision_bounds({rigid_body(3, 1), strips_shape(0, 4, 1), strips(face.positions, {{0, 1, 2}})}),
              is_near({0, 0, 0, 1 / kUnit, 1 / kUnit, 0}));
}

TEST(NifCollision, NamesLayerAndMaterial) {
  EXPECT_THAT(details_of(collision_scene({phantom(3, 11), box(8, {1, 1, 1})}), PartKind::kCollision),
              ElementsAre("box phantom, layer WATER, material WATER"));
  Geometry two = solids::triangle();
  solids::append(two, solids::triangle());
  const Scene scene =
      collision_scene({rigid_body(3, 0), packed_shape(4), packed_data(two, {{1, 3, 73}, {13, 3, 500}})});
  EXPECT_THAT(details_of(scene, PartKind::kCollision),
              ElementsAre("packed triangles, layer STATIC, material WOOD, STAIRS",
                          "packed triangles, layer TERRAIN, material 500"));
  EXPECT_THAT(scene.geometries.at(1).indices, ElementsAre(3, 4, 5));
}

TEST(RealNifs, GiveTheirExpectedCountsAndStatus) {
  SKIP_WITHOUT_SAMPLES();
  for (auto row : expected_rows("nif")) {
    SCOPED_TRACE(row["path"]);
    FakeLookup lookup;
    const DocumentPtr file = lookup.add(row["path"], read_sample("nif/" + row["path"]));
    for (const std::string column :
         {"blocks", "block_types", "strings", "vertices", "triangles", "texture_paths", "status"}) {
      std::string label = column;
      std::ranges::replace(label, '_', ' ');
      EXPECT_EQ(bare_fact(*file, label), row[column]) << column;
    }
    EXPECT_EQ(messages_of(file->diagnostics).empty(), row["status"] == "fallout") << messages_of(file->diagnostics);
    const Result<ExportedScene> exported = export_glb(*file, lookup);
    EXPECT_EQ(exported.has_value(), row["triangles"] != "-" && row["triangles"] != "0") << error_of(exported);
    if (exported) EXPECT_EQ(messages_of(exported->scene.diagnostics), "");
  }
}

TEST(RealNifs, HaveCollisionThatFitsTheModel) {
  SKIP_WITHOUT_SAMPLES();
  for (const char* name : {"falloutnv_goldbar.nif", "127smg.nif", "helmtgo.nif", "5mmammo.nif", "protectronbase01.nif",
                           "fallout3_switch.nif"}) {
    FakeLookup lookup;
    lookup.add(name, read_sample(cat("nif/", name)));
    const Scene scene = scene_of(lookup, name);
    const Floats model = bounds_of(scene, PartKind::kMesh);
    const float size = length(vec3_at(model, 3) - vec3_at(model));
    EXPECT_THAT(bounds_of(scene, PartKind::kCollision), is_near(model, size / 5)) << name;
  }
}

}  // namespace
}  // namespace erfscope::nif
