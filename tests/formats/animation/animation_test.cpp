#include "builders/animation_builder.h"
#include "builders/model_builder.h"
#include "builders/solids.h"
#include "formats/animation/binary_clip.h"
#include "support/scenes.h"

namespace erfscope::animation {
namespace {

using testing::ElementsAre;
using enum Keys;

constexpr float kHalfRoot = 0.70710678F;

TEST(PackedRotations, MatchThePublishedVectors) {
  EXPECT_THAT(numbers_of(unpack_rotation_32(0x80200803)), is_near({0.00069F, 0.00069F, 0.00069F, 1}, 1e-5F));
  EXPECT_THAT(numbers_of(unpack_rotation_32(0xC0240802)), is_near({0.35459F, 0.08917F, 0.93076F, 0.00069F}, 1e-5F));
  EXPECT_THAT(numbers_of(unpack_rotation_48(0xC001, 0x4000, 0x8000)),
              is_near({0.35357F, -0.35355F, 0.86602F, 0.00001F}, 1e-5F));
  EXPECT_THAT(numbers_of(unpack_rotation_64(0xC000020000100001)),
              is_near({0.35355F, 0.79057F, -0.35355F, -0.35355F}, 1e-5F));
}

// Each test runs on the binary file and on its XML source.
class Clips : public testing::TestWithParam<bool> {
 protected:
  DocumentPtr add(const std::string& stem, const KeyedClip& clip) {
    return GetParam() ? lookup_.add(stem + ".ani.xml", ani_xml(stem, clip))
                      : lookup_.add(stem + ".ani", ani(stem, clip));
  }
  void add_model() {
    using namespace model;
    lookup_.add("leg.mmh",
                mmh(hierarchy("leg", {node("GOB", {exported("gob_gobtranslation"), translation({9, 9, 9}), node("Foot"),
                                                   bone("Hip", 0,
                                                        {translation({0, 0, 1}), rotation(solids::turn({0, 0, 1}, 90)),
                                                         exported("Hip_Glow")})})})));
  }

  FakeLookup lookup_;
};

INSTANTIATE_TEST_SUITE_P(BinaryAndXml, Clips, testing::Bool());

TEST_P(Clips, GiveEveryKindOfTrackAsCurves) {
  const Floats turn = {2, 0.1F, 0.7F, -0.1F, 0.7F};
  const DocumentPtr file = add("a", {4,
                                     {{"a", kRotation32, {turn}},
                                      {"b", kRotation48, {turn}},
                                      {"c", kRotation64, {turn}},
                                      {"d", kTranslation, {{0, 1, 2, 3}, {4, 4, 5, 6}}},
                                      {"e", kNumber, {{1, 8}}},
                                      {"f", kColor, {{0, 1, 0.5F, 0, 1}}}}});
  EXPECT_EQ(messages_of(file->diagnostics), "");
  EXPECT_EQ(fact_of(file->facts, "length"), "4 s");
  const std::vector<Track> tracks = file->curves->read().at(0).tracks;
  ASSERT_EQ(tracks.size(), 6);
  for (size_t index = 0; index < 3; ++index) {
    EXPECT_EQ(tracks[index].kind, TrackKind::kRotation);
    EXPECT_THAT(tracks[index].times, is_near({2}));
    EXPECT_THAT(tracks[index].values, is_near({0.1F, 0.7F, -0.1F, 0.7F}, 0.002F));
  }
  EXPECT_THAT(tracks[3].values, is_near({1, 2, 3, 4, 5, 6}));
  EXPECT_THAT(tracks[4].values, is_near({8}));
  EXPECT_EQ(tracks[5].kind, TrackKind::kColor);
  EXPECT_EQ(node_at(*file, tracks[5].path).kind, NodeKind::kStruct);
}

TEST_P(Clips, KeepARotationContinuousWhenItsSignFlips) {
  const DocumentPtr file = add("a", {1, {{"a", kRotation64, {{0, 0, 0, -0.6F, 0.8F}, {1, 0, 0, 0.8F, -0.6F}}}}});
  EXPECT_THAT(file->curves->read().at(0).tracks.at(0).values, is_near({0, 0, -0.6F, 0.8F, 0, 0, -0.8F, 0.6F}));
}

TEST_P(Clips, BindByExportThenByNameAndListTheRest) {
  add_model();
  add("walk", {1,
               {{"GOB_GobTranslation", kTranslation, {{0, 1, 0, 0}}},
                {"hip_translation", kTranslation, {{0, 1, 0, 0}}},
                {"foot_rotation", kRotation64, {{0, 1, 0, 0, 0}}},
                {"Hip_Glow", kNumber, {{0, 1}}},
                {"Tail_rotation", kRotation32, {{0, 0, 0, 0, 1}}}}});
  add("fly", {1, {{"Wing_rotation", kRotation32, {{0, 0, 0, 0, 1}}}}});
  const Scene scene = scene_of(lookup_, "leg.mmh");
  EXPECT_EQ(scene.open_clips.size(), 2);
  ASSERT_EQ(scene.clips.size(), 1);
  const Clip& clip = scene.clips[0];
  ASSERT_EQ(clip.channels.size(), 3);
  EXPECT_THAT(clip.channels[0].track.values, is_near({1, 0, 0}));
  EXPECT_THAT(clip.channels[1].track.values, is_near({1, 0, 1}));
  EXPECT_EQ(scene.nodes[clip.channels[2].node].name, "Foot");
  EXPECT_THAT(clip.unplayed, ElementsAre("Hip_Glow"));
  EXPECT_THAT(clip.unbound, ElementsAre("Tail_rotation"));
  EXPECT_THAT(scene_of(lookup_, "leg.mmh", {.clip = scene.open_clips[0]}).clips.at(0).unbound,
              ElementsAre("Wing_rotation"));
}

TEST_P(Clips, AddToTheRestPoseWhenAdditive) {
  add_model();
  add("nod", {1, {{"Hip_rotation", kRotation64, {{0, kHalfRoot, 0, 0, kHalfRoot}}}}, true});
  EXPECT_THAT(scene_of(lookup_, "leg.mmh").clips.at(0).channels.at(0).track.values, is_near({0.5F, -0.5F, 0.5F, 0.5F}));
}

TEST_P(Clips, FindTheModelThatTheyFit) {
  const DocumentPtr clip = add("kick", {1, {{"Hip_rotation", kRotation32, {{0, 0, 0, 0, 1}}}}});
  EXPECT_EQ(error_of(clip->scene->build(lookup_, {})), "an animation needs a model to play on, and no MMH is open");
  lookup_.add("box.mmh", model::mmh(model::hierarchy("box", {model::node("GOB")})));
  add_model();
  const Scene scene = scene_of(lookup_, clip->name);
  EXPECT_EQ(scene.model, "leg.mmh");
  EXPECT_EQ(scene.clips.at(0).channels.size(), 1);
  EXPECT_THAT(scene_of(lookup_, clip->name, {.model = "box.mmh"}).clips.at(0).unbound, ElementsAre("Hip_rotation"));
}

TEST(RealClip, PassesTheCheckAndHasCurves) {
  SKIP_WITHOUT_SAMPLES();
  const DocumentPtr file = read_document("a.ani.xml", read_sample("dragon-age/xml/fxp_terrahand_terra.dura.ani.xml"));
  EXPECT_EQ(messages_of(file->diagnostics), "");
  const CurveSet clip = file->curves->read().at(0);
  EXPECT_EQ(clip.length, 5);
  ASSERT_EQ(clip.tracks.size(), 14);
  EXPECT_THAT(clip.tracks[0].values, is_near({3, 3, 8, 8}));
  EXPECT_EQ(clip.tracks[1].times.size(), 8);
}

}  // namespace
}  // namespace erfscope::animation
