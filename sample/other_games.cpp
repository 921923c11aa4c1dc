// The crate that the lantern came in, as a Fallout model and among Mount & Blade props.
#include "builders/brf_builder.h"
#include "builders/nif_builder.h"
#include "builders/solids.h"
#include "builders/texture_builder.h"
#include "sample.h"

namespace erfscope::sample {
namespace {

texture::Rgba plank_color(uint32_t x, uint32_t y) {
  if (x < 6 || y < 6 || x >= 58 || y >= 58) return {105, 68, 38, 255};
  if (y % 13 == 6) return {70, 45, 25, 255};
  return ((x / 9) + (y * 3)) % 5 == 0 ? texture::Rgba{165, 118, 66, 255} : texture::Rgba{186, 138, 80, 255};
}

Geometry barrel() {
  return solids::lathe({{0, 0, 0},
                        {0, 0.3F, 0.05F},
                        {0.02F, 0.3F, 0.08F},
                        {0.3F, 0.38F, 0.35F},
                        {0.6F, 0.38F, 0.65F},
                        {0.88F, 0.3F, 0.92F},
                        {0.9F, 0.3F, 0.95F},
                        {0.9F, 0, 1}},
                       14);
}

Bytes crate_nif() {
  using namespace nif;
  constexpr uint8_t kClutter = 4;
  constexpr uint32_t kWood = 9;
  return build({{node(0, {1}, {.collision = 5}, "BSFadeNode"), shape(1, 2, {.properties = {3}}),
                 triangles(solids::crate({-28, -21, 0}, {28, 21, 42})), shader(4),
                 texture_set({R"(textures\ashmere\lnt_planks.dds)", "", "", "", "", ""}), collision_object(6),
                 rigid_body(7, kClutter, {{0, 0, 3}}, "bhkRigidBodyT"), box(kWood, {4.1F, 3.1F, 3.1F})},
                {"LanternCrate", "Crate:0"}});
}

Bytes props_brf() {
  using namespace brf;
  const Geometry hull = box_geometry({-0.42F, -0.32F, 0}, {0.42F, 0.32F, 0.62F});
  return build(
      {warband_marker(), collection("texture", {brf::texture("lnt_planks.dds")}),
       collection("material", {material("lnt_planks", "lnt_planks")}),
       collection("mesh", {mesh("lnt_barrel", "lnt_planks", barrel(), Corners::kWarband),
                           mesh("lnt_crate", "lnt_planks", solids::crate({-0.4F, -0.3F, 0}, {0.4F, 0.3F, 0.6F}),
                                Corners::kWarband)}),
       collection("skeleton", {skeleton("lnt_signpost", {{-1, "foot"},
                                                         {0, "top", to_matrix({.translation = {0, 0, 2}})},
                                                         {1, "arm", to_matrix({.translation = {0.7F, 0, 0}})},
                                                         {2, "lantern", to_matrix({.translation = {0, 0, -0.4F}})}})}),
       collection(
           "body",
           {body("bo_lnt_barrel", capsule(0.4F, {0, 0, 0.25F}, {0, 0, 0.65F})),
            body("bo_lnt_crate",
                 manifold(hull.positions,
                          {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}))}),
       tag("end")});
}

}  // namespace

Files other_game_files() {
  return {{"lnt_crate.nif", crate_nif()},
          {"lnt_props.brf", props_brf()},
          {"lnt_planks.dds", texture::dds(texture::paint(64, 64, plank_color), "DXT1")}};
}

}  // namespace erfscope::sample
