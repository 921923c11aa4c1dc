#include <random>

#include "base/reader.h"
#include "builders/solids.h"
#include "examples/examples.h"
#include "formats/scene_export.h"
#include "shapes/scene/glb.h"
#include "support/scenes.h"

namespace erfscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string json_of(const Bytes& glb) { return std::string(as_text(glb).substr(20, load<uint32_t>(glb, 12))); }

TEST(Space, TurnsCounterClockwise) {
  const Matrix m = to_matrix({{10, 0, 0}, solids::turn({0, 0, 1}, 90), {2, 2, 2}});
  EXPECT_THAT(numbers_of(transformed(m, Vec3{1, 0, 0})), is_near({10, 2, 0}));
  EXPECT_THAT(numbers_of(transformed(inverse_or_identity(m), Vec3{10, 2, 0})), is_near({1, 0, 0}));
}

TEST(Space, TakesAMatrixApartWhateverItsAngleOrMirror) {
  for (const Vec3& axis : {Vec3{1, 0.1F, 0.2F}, Vec3{0.1F, 1, 0.2F}, Vec3{0.2F, 0.1F, 1}}) {
    for (const float degrees : {20.0F, 180.0F}) {
      const Matrix m = to_matrix({{1, 2, 3}, solids::turn(axis, degrees), {2, -3, 4}});
      EXPECT_THAT(numbers_of(transformed(to_matrix(to_transform(m)), Vec3{1, 2, 3})),
                  is_near(numbers_of(transformed(m, Vec3{1, 2, 3}))));
    }
  }
}

TEST(Space, ReadsHalfFloats) {
  EXPECT_EQ(half_to_float(0x3C00), 1);
  EXPECT_EQ(half_to_float(0xC100), -2.5F);
  EXPECT_EQ(half_to_float(0x7BFF), 65504);
  EXPECT_EQ(half_to_float(0x0001), 0x1p-24F);
  EXPECT_EQ(half_to_float(0xFC00), -INFINITY);
}

TEST(Solids, AreClosedAndFaceOutwards) {
  EXPECT_FLOAT_EQ(volume_of(box_geometry({1, 1, 1}, {2, 3, 4})), 6);
  // Twelve sides hold a little less than the round solid.
  EXPECT_NEAR(volume_of(capsule_geometry({5, 0, 0}, {5, 0, 0}, 1)), 3.73, 0.01);
  EXPECT_NEAR(volume_of(capsule_geometry({5, 0, 0}, {5, 2, 0}, 1)), 9.73, 0.01);
}

TEST(ConvexHull, WrapsTheCornersAndIgnoresWhatIsInsideOrOnASide) {
  std::vector<Vec3> points;
  for (const float x : {0.0F, -1.0F, 1.0F}) {
    for (const float y : {0.0F, -1.0F, 1.0F}) {
      for (const float z : {0.0F, -1.0F, 1.0F}) points.emplace_back(x, y, z);
    }
  }
  EXPECT_NEAR(volume_of(convex_hull(points)), 8, 1e-4);
}

TEST(ConvexHull, OfVeryManyPointsOnASphereIsNearlyTheSphere) {
  std::mt19937 random(1);
  std::normal_distribution<float> any;
  std::vector<Vec3> points(5000);
  for (Vec3& point : points) point = unit({any(random), any(random), any(random)});
  EXPECT_NEAR(volume_of(convex_hull(points)), 4.14, 0.05);
}

TEST(ConvexHull, GivesAFlatShapeFaces) {
  const Geometry hull = convex_hull(std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}});
  EXPECT_EQ(hull.triangle_count(), 6);
}

TEST(Mend, MakesAnyNumbersFitToDraw) {
  Geometry geometry = {.positions = {NAN, 0, 0, 1, 0, 0},
                       .normals = {0, 0, 0, 3, 0, 0},
                       .uvs = {1},
                       .weights = {2, 1, 1, 0, 0, -1, NAN, 0},
                       .joints = {4, 5, 4, 9, 1, 2, 3, 4},
                       .indices = {0, 1, 1, 0, 1, 2}};
  EXPECT_EQ(mend(geometry), 1);
  EXPECT_THAT(geometry.positions, is_near({0, 0, 0, 1, 0, 0}));
  EXPECT_THAT(geometry.normals, is_near({0, 0, 1, 1, 0, 0}));
  EXPECT_TRUE(geometry.uvs.empty());
  EXPECT_THAT(geometry.weights, is_near({0.75F, 0.25F, 0, 0, 1, 0, 0, 0}));
  EXPECT_THAT(geometry.joints, ElementsAre(4, 5, 0, 0, 1, 0, 0, 0));
  EXPECT_THAT(geometry.indices, ElementsAre(0, 1, 1));
}

TEST(SceneSkin, GivesARepeatedJointItsOwnNodeAndRefusesTooFew) {
  Geometry geometry = solids::triangle();
  geometry.add_weight(0, 1, 1);
  Scene scene;
  scene.add_node({.name = "bone"});
  scene.add_node({.name = "body", .geometry = scene.add_geometry(geometry, "body")});
  scene.set_skin(1, {{0}});
  EXPECT_THAT(messages_of(scene.diagnostics), HasSubstr("the weights need 2 bones, and it lists 1"));
  EXPECT_THAT(json_of(write_glb(scene, "x")), Not(HasSubstr("JOINTS_0")));
  scene.set_skin(1, {{0}, {0}});
  EXPECT_THAT(json_of(write_glb(scene, "x")), HasSubstr(R"("joints":[0,2])"));
}

TEST(Glb, StandsTheSceneUprightAndNamesCollisionNodes) {
  Scene scene;
  scene.add_collision({.name = "wall", .geometry = scene.add_geometry(solids::triangle(), "wall")});
  const Bytes glb = write_glb(scene, "hut.mmh");
  EXPECT_TRUE(has_magic(glb, "glTF"));
  EXPECT_EQ(load<uint32_t>(glb, 8), glb.size());
  EXPECT_THAT(json_of(glb), HasSubstr(R"({"name":"collision_wall")"));
  EXPECT_THAT(
      json_of(glb),
      HasSubstr(R"({"name":"hut.mmh","children":[0],"translation":[0,0,0],"rotation":[-0.70710677,0,0,0.70710677])"));
  EXPECT_THAT(json_of(glb), HasSubstr(R"("min":[0,0,0],"max":[1,1,0])"));
}

TEST(Glb, SaysWhyAFileHasNoScene) {
  FakeLookup lookup;
  EXPECT_EQ(error_of(export_glb(*lookup.add("a.txt", to_bytes("text")), lookup)),
            "it is not a model, so there is nothing to draw");
}

TEST(ModelExamples, AreSoundAndSurviveAnyDamagedByte) {
  FakeLookup lookup;
  for (const NamedFile& file : model_examples())
    EXPECT_EQ(messages_of(lookup.add(file.name, file.bytes)->diagnostics), "") << file.name;
  std::mt19937 random(7);
  for (const NamedFile& file : model_examples()) {
    if (!file.name.ends_with(".mao")) EXPECT_TRUE(export_glb(*lookup.find(file.name), lookup)) << file.name;
    for (int attempt = 0; attempt < 40; ++attempt) {
      Bytes damaged = file.bytes;
      damaged[random() % damaged.size()] = static_cast<uint8_t>(attempt % 2 == 0 ? 0xFF : random());
      const Result<ExportedScene> exported = export_glb(*lookup.add(file.name, damaged), lookup);
      EXPECT_TRUE(exported ? has_magic(exported->glb, "glTF") : !exported.error().message().empty());
    }
    lookup.add(file.name, file.bytes);
  }
}

}  // namespace
}  // namespace erfscope
