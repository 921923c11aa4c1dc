#include "builders/model_builder.h"
#include "builders/solids.h"
#include "builders/texture_builder.h"
#include "support/scenes.h"
#include "text/res_name.h"

namespace erfscope::model {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Bytes picture() {
  return texture::dds(texture::paint(4, 4, [](uint32_t, uint32_t) { return texture::Rgba{1, 2, 3, 4}; }), "");
}

// Each test runs on the binary files and on their XML source.
class Models : public testing::TestWithParam<bool> {
 protected:
  Scene build(Parts parts, const Geometry& geometry = solids::triangle()) {
    const Part model = hierarchy("hut", {node("GOB", std::move(parts))});
    if (!lookup_.find("hut.msh")) lookup_.add("HUT.MSH", msh({{"Chunk", geometry}}));
    if (!GetParam()) lookup_.add("hut.phy", phy(model));
    opened_ = GetParam() ? lookup_.add("hut.mmh.xml", mmh_xml(model)) : lookup_.add("hut.mmh", mmh(model));
    return scene_of(lookup_, opened_->name);
  }

  FakeLookup lookup_;
  DocumentPtr opened_;
};

INSTANTIATE_TEST_SUITE_P(BinaryAndXml, Models, testing::Bool());

TEST_P(Models, PlaceAMeshByTranslationRotationAndScale) {
  const Scene scene =
      build({translation({0, 0, 5}), mesh("Roof", "chunk", "wood",
                                          {translation({10, 0, 0}), rotation(solids::turn({0, 0, 1}, 90)), scale(2)})});
  EXPECT_THAT(bounds_of(scene, PartKind::kMesh), is_near({8, 0, 5, 10, 2, 5}));
  EXPECT_EQ(text_at(*opened_, scene.nodes[index_of(scene, "Roof")].path + (GetParam() ? "/@Name" : "/6000")), "Roof");
}

TEST_P(Models, NameWhatIsMissingAndDrawTheRest) {
  lookup_.add("wood.mao",
              mao_xml({{"mml_tLightmap", "LM.dds"}, {"mml_tDiffuse", "wood_d.dds"}, {"mml_tTintMask", "wood_t.dds"}}));
  lookup_.add("Wood_D.dds", picture());
  const Scene scene =
      build({mesh("Roof", "Chunk", "Wood"), mesh("Door", "Lost", "iron"), mesh("Wall", "Chunk", "wood")});
  EXPECT_THAT(missing_of(scene),
              ElementsAre("wood_t.dds (tint mask)", "Lost (chunk of hut.msh)", "iron.mao (material)"));
  EXPECT_EQ(scene.geometries.size(), 1);
  EXPECT_EQ(scene.textures.size(), 1);
  EXPECT_EQ(scene.materials[*scene.nodes[index_of(scene, "Wall")].material].diffuse, 0);
}

TEST_P(Models, ShowOtherNodesAsMarkers) {
  const Scene scene = build({hook("Hook", {1, 2, 3}), light("Lamp", {}, {1, 1, 1, 1}), use_point("Use", {}),
                             emitter("Fire", "fx", 1, {{0, {1, 1, 1, 1}, 1, 1}})});
  std::vector<PartKind> kinds;
  for (const SceneNode& part : scene.nodes) kinds.push_back(part.kind);
  using enum PartKind;
  EXPECT_THAT(kinds, ElementsAre(kGroup, kGroup, kHook, kLight, kUsePoint, kEmitter));
  EXPECT_THAT(numbers_of(scene.nodes[2].transform.translation), is_near({1, 2, 3}));
}

TEST_P(Models, BindASkinThroughThePaletteAtTheRestPose) {
  Geometry geometry = solids::triangle();
  for (uint32_t vertex = 0; vertex < 3; ++vertex) geometry.add_weight(vertex, vertex % 2, 1);
  const Scene scene = build({bone("Hip", 3, {translation({0, 0, 1}), bone("Knee", 7, {translation({0, 0, 2})})}),
                             mesh("Leg", "Chunk", "skin", {translation({5, 0, 0})}, {7, 3})},
                            geometry);
  const std::vector<Joint>& skin = scene.nodes[index_of(scene, "Leg")].skin;
  ASSERT_EQ(skin.size(), 2);
  EXPECT_EQ(scene.nodes[skin[0].node].name, "Knee");
  EXPECT_THAT(numbers_of(skin[0].inverse_bind[3]), is_near({5, 0, -3}));
  EXPECT_EQ(geometry_of(scene, "Leg").joints[4], 1);
  EXPECT_EQ(fact_of(opened_->facts, "bones"), "2");
}

TEST_P(Models, PlaceEveryKindOfCollisionShapeOnItsNode) {
  const auto bounds = [&](const Part& shape) {
    return bounds_of(build({node("Post", {translation({10, 0, 0}), collision({shape})})}), PartKind::kCollision);
  };
  EXPECT_THAT(bounds(sphere("s", 2, {{0, 1, 0}})), is_near({8, -1, -2, 12, 3, 2}));
  EXPECT_THAT(bounds(box("b", {1, 2, 3})), is_near({9, -2, -3, 11, 2, 3}));
  EXPECT_THAT(bounds(capsule("c", 1, 4, {{}, solids::turn({0, 1, 0}, 90)})), is_near({9, -1, -1, 15, 1, 1}));
  for (const uint32_t index_size : {1, 2, 4})
    EXPECT_THAT(bounds(triangle_mesh("m", solids::triangle(), index_size)), is_near({10, 0, 0, 11, 1, 0}));
  EXPECT_THAT(details_of(build({collision({box("b", {1, 1, 1})})}), PartKind::kCollision), ElementsAre("box, items"));
}

TEST_P(Models, ReferToTheirFiles) {
  build({mesh("Roof", "Chunk", "wood")});
  std::vector<std::string> expected = {"hut.msh (mesh)", "wood.mao (material)"};
  if (!GetParam()) expected.emplace_back("hut.phy (collision shapes)");
  EXPECT_EQ(references_of(*opened_), expected);
}

TEST_P(Models, GiveAnEmitterItsSettingsAndAgeMap) {
  build({emitter("Fire", "fx", 24, {{0, {1, 0.5F, 0, 1}, 1, 2}, {1, {0, 0, 0, 0.25F}, 3, 4}})});
  const CurveSet fire = opened_->curves->read().at(0);
  std::vector<std::string> settings;
  for (const auto& setting : fire.settings) {
    node_at(*opened_, setting.path);
    settings.push_back(cat(setting.group, ": ", setting.name, " = ", setting.value));
  }
  EXPECT_THAT(settings, Contains("Emission: Birth rate = 24"));
  EXPECT_THAT(settings, Contains("Emission: Spawn spread X, Y = 10 20"));
  EXPECT_THAT(settings, Contains("Motion: Affected by wind = yes"));
  ASSERT_EQ(fire.tracks.size(), 4);
  EXPECT_THAT(fire.tracks[0].values, is_near({1, 0.5F, 0, 1, 0, 0, 0, 0.25F}));
  EXPECT_THAT(fire.tracks[1].values, is_near({1, 0.25F}));
  EXPECT_THAT(fire.tracks[3].values, is_near({2, 4}));
}

TEST(ModelSource, DrawsTheDeprecatedMeshHierarchyAndCloth) {
  FakeLookup lookup;
  lookup.add("a.msh", msh({{"c", solids::triangle()}}));
  lookup.add("a.mmh.xml",
             to_bytes(R"(<ModelHierarchy Name="a" ModelDataName="a.msh"><MeshHierarchy Name="Old" MeshGroupName="c">
    <Translation><![CDATA[0,5 0 0 1]]></Translation><NodeCloth Name="Flag"><MeshGroup Name="g">
    <Data Semantic="POSITION" Type="Float4">0 0 0 1  0 0 2 1  0 3 0 1</Data><Data Semantic="Indices">0 1 2</Data>
    </MeshGroup></NodeCloth></MeshHierarchy></ModelHierarchy>)"));
  EXPECT_THAT(bounds_of(scene_of(lookup, "a.mmh.xml"), PartKind::kMesh), is_near({0.5F, 0, 0, 1.5F, 3, 2}));
}

TEST(Physics, OpensAloneOrOnItsModel) {
  const Part model = hierarchy("hut", {node("GOB", {translation({0, 0, 9}), collision({box("b", {1, 1, 1})})})});
  FakeLookup lookup;
  const DocumentPtr physics = lookup.add("hut.phy", phy(model));
  EXPECT_THAT(missing_of(scene_of(lookup, "hut.phy")), ElementsAre("hut.mmh (model, which places the shapes)"));
  lookup.add("hut.mmh", mmh(model));
  const Scene scene = scene_of(lookup, "hut.phy");
  EXPECT_THAT(bounds_of(scene, PartKind::kCollision), is_near({-1, -1, 8, 1, 1, 10}));
  EXPECT_EQ(text_at(*physics, scene.nodes.back().path + "/6241"), "b");
}

TEST(Materials, ReadTheSameFromXmlAndBinary) {
  const Textures textures = {{"mml_tDiffuse", "d.dds"},
                             {"mml_tNormalMap", "n.dds"},
                             {"mml_tSpecularMask", "s.dds"},
                             {"mml_tLightmap", "lm.DDS"}};
  for (const Bytes& bytes : {mao_xml(textures, "Punchthrough"), mao_binary(textures, "Punchthrough")}) {
    FakeLookup lookup;
    EXPECT_THAT(references_of(*lookup.add("m.mao", bytes)),
                ElementsAre("d.dds (diffuse map)", "n.dds (normal map)", "s.dds (specular map)"));
    lookup.add("d.dds", picture());
    lookup.add("n.dds", picture());
    lookup.add("s.dds", to_bytes("not a picture"));
    lookup.add("a.mmh", mmh(hierarchy("a", {mesh("x", "x", "m")})));
    const Scene scene = scene_of(lookup, "a.mmh");
    EXPECT_EQ(scene.materials.at(0).normal, 1);
    EXPECT_EQ(scene.materials[0].opacity, Opacity::kCutOut);
    EXPECT_THAT(messages_of(scene.diagnostics), HasSubstr("s.dds is left out: it cannot be read as a texture"));
  }
}

TEST(Meshes, OpenAloneInEitherByteOrderAndIndexWidth) {
  const Geometry box = solids::crate({}, {1, 2, 3});
  for (const Endian endian : {Endian::kLittle, Endian::kBig}) {
    FakeLookup lookup;
    EXPECT_EQ(fact_of(lookup.add("a.msh", msh({{"narrow", solids::triangle()}, {"wide", box, true}}, endian))->facts,
                      "triangles"),
              "13");
    const Scene scene = scene_of(lookup, "a.msh");
    EXPECT_EQ(geometry_of(scene, "narrow").positions, solids::triangle().positions);
    EXPECT_EQ(geometry_of(scene, "wide").indices, box.indices);
    EXPECT_EQ(geometry_of(scene, "wide").uvs, box.uvs);
  }
}

Bytes one_vertex(uint32_t type, std::string_view digits, uint32_t claimed = 1) {
  const Bytes vertex = from_hex(digits);
  const gff4::Struct chunk = {"chnk",
                              {{2, gff4::text("v")},
                               {8000, gff4::u32(static_cast<uint32_t>(vertex.size()))},
                               {8001, gff4::u32(claimed)},
                               {8002, gff4::u32(3)},
                               {8025, gff4::structs({declaration(0, type, 0)})}}};
  return gff4::build(
      {"MESH"}, {"mesh", {{8021, gff4::structs({chunk})}, {8022, gff4::bytes(vertex)}, {8023, gff4::bytes(Bytes(6))}}});
}

TEST(Meshes, DecodeEveryVertexType) {
  const std::vector<std::pair<std::string, Floats>> types = {{"0000803F", {1, 0, 0}},
                                                             {"0000803F 000000C0", {1, -2, 0}},
                                                             {"0000803F 000000C0 00004040", {1, -2, 3}},
                                                             {"0000803F 000000C0 00004040 0000803F", {1, -2, 3}},
                                                             {"0033FF80", {1, 0.2F, 0}},
                                                             {"0102FF04", {1, 2, 255}},
                                                             {"0100 FEFF", {1, -2, 0}},
                                                             {"0100 FEFF 0300 0400", {1, -2, 3}},
                                                             {"FF330000", {1, 0.2F, 0}},
                                                             {"FF7F 0180", {1, -1, 0}},
                                                             {"FF7F 0180 FF7F 0000", {1, -1, 1}},
                                                             {"FFFF 3333", {1, 0.2F, 0}},
                                                             {"FFFF 3333 FFFF 0000", {1, 0.2F, 1}},
                                                             {"FF0B3000", {1023, 2, 3}},
                                                             {"FF050800", {1, -1, 0}},
                                                             {"003C 00C0", {1, -2, 0}},
                                                             {"003C 00C0 0042 003C", {1, -2, 3}}};
  for (uint32_t type = 0; type < types.size(); ++type) {
    FakeLookup lookup;
    lookup.add("a.msh", one_vertex(type, types[type].first));
    EXPECT_THAT(geometry_of(scene_of(lookup, "a.msh"), "v").positions, is_near(types[type].second)) << "type " << type;
  }
}

TEST(Meshes, SayWhichChunkRunsPastItsBytes) {
  FakeLookup lookup;
  const DocumentPtr file = lookup.add("a.msh", one_vertex(0, "0000803F", 1000));
  EXPECT_EQ(messages_of(file->diagnostics),
            "error: chunk 0 (v): 4,000 bytes at 0x0 run past the end of the vertex data (4 bytes)\n");
  EXPECT_THAT(scene_of(lookup, "a.msh").geometries, IsEmpty());
}

FakeLookup real_mod() {
  FakeLookup lookup;
  for (const std::string& path : samples_in("dragon-age/mod/core/override/Phoenix"))
    lookup.add(std::string(file_name_of(path)), read_sample(path));
  return lookup;
}

TEST(RealModels, TheDaggerIsPlacedByItsNodeAndHasTwoCapsules) {
  SKIP_WITHOUT_SAMPLES();
  FakeLookup lookup = real_mod();
  const Scene scene = scene_of(lookup, "w_dgr_pnxhrt_0.mmh");
  EXPECT_EQ(scene.geometries.at(0).triangle_count(), 638);
  EXPECT_GT(volume_of(scene.geometries[0]), 0);
  // The MMH keeps the bounds of the dagger that this one was made from. Its vertices lie two metres from there.
  EXPECT_THAT(bounds_of(scene, PartKind::kMesh),
              is_near({-0.0237F, -0.0519F, -0.1198F, 0.0246F, 0.0588F, 0.628F}, 0.04F));
  EXPECT_THAT(details_of(scene, PartKind::kCollision),
              ElementsAre("capsule, items, not walkable", "capsule, items, not walkable"));
  EXPECT_THAT(missing_of(scene), ElementsAre("w_dgr_pnxhrt_0t.dds (tint mask)"));
  EXPECT_EQ(scene.textures.size(), 3);
}

TEST(RealModels, TheBowIsWhole) {
  SKIP_WITHOUT_SAMPLES();
  FakeLookup lookup = real_mod();
  const Scene scene = scene_of(lookup, "w_sbw_pnxhrt_0.mmh");
  EXPECT_EQ(scene.geometries.at(0).triangle_count(), 712);
  EXPECT_GT(volume_of(scene.geometries[0]), 0);
  EXPECT_THAT(missing_of(scene), IsEmpty());
  EXPECT_EQ(messages_of(scene.diagnostics), "");
}

}  // namespace
}  // namespace erfscope::model
