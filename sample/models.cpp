// The sword, the wyrm that guards the lantern, and the lantern's flame.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "builders/animation_builder.h"
#include "builders/model_builder.h"
#include "builders/solids.h"
#include "builders/texture_builder.h"
#include "sample.h"

namespace erfscope::sample {
namespace {

using namespace model;
using animation::KeyedClip;
using animation::Keys;
using solids::lathe;
using solids::turn;
using texture::Rgba;

constexpr uint32_t kSide = 64;
constexpr uint32_t kWyrmBones = 7;
constexpr float kWyrmSegment = 0.2F;

Bytes painted(const std::function<Rgba(uint32_t x, uint32_t y)>& color_at, const std::string& code = "DXT1") {
  return texture::dds(texture::paint(kSide, kSide, color_at), code);
}

Geometry ball(float radius, float v) {
  std::vector<solids::Ring> rings;
  for (int step = 0; step <= 6; ++step) {
    const float angle = std::numbers::pi_v<float> * static_cast<float>(step) / 6;
    rings.push_back({-radius * std::cos(angle), radius * std::sin(angle), v});
  }
  return lathe(rings, 10);
}

// From the top of the texture: steel, brass, leather, ember.
Rgba sword_color(uint32_t x, uint32_t y) {
  if (y < 32)
    return x % 32 >= 14 && x % 32 < 18 && y % 4 < 3 && y > 10 ? Rgba{235, 130, 40, 255} : Rgba{190, 200, 212, 255};
  if (y < 40) return {205, 160, 65, 255};
  if (y < 56) return ((x / 16) + y) % 4 == 0 ? Rgba{45, 26, 18, 255} : Rgba{105, 58, 36, 255};
  return {250, 115, 25, 255};
}

Files sword_files() {
  Geometry sword;
  solids::append(sword, lathe({{0.1F, 0.042F, 0.48F}, {0.72F, 0.034F, 0.1F}, {0.86F, 0, 0.01F}}, 4),
                 {.scale = {1, 0.22F, 1}});
  solids::append(sword,
                 lathe({{-0.15F, 0, 0.56F},
                        {-0.13F, 0.022F, 0.56F},
                        {-0.06F, 0.012F, 0.56F},
                        {0, 0.026F, 0.56F},
                        {0.06F, 0.012F, 0.56F},
                        {0.13F, 0.022F, 0.56F},
                        {0.15F, 0, 0.56F}},
                       6),
                 {{0, 0, 0.1F}, turn({0, 1, 0}, 90)});
  solids::append(sword, lathe({{-0.08F, 0.014F, 0.86F}, {0, 0.018F, 0.75F}, {0.09F, 0.015F, 0.64F}}, 10));
  solids::append(sword, ball(0.03F, 0.94F), {{0, 0, -0.1F}});
  const Part model = hierarchy(
      "w_lsw_lnt_0", {node("GOB", {mesh("Sword", "LanternSword", "w_lsw_lnt", {hook("BladeHook", {0, 0, 0.5F})}),
                                   collision({capsule("Blade", 0.045F, 0.66F, {{0, 0, 0.16F}}),
                                              box("Guard", {0.15F, 0.028F, 0.028F}, {{0, 0, 0.1F}})})})});
  return {
      {"w_lsw_lnt_0.mmh", mmh(model)},
      {"w_lsw_lnt_0.phy", phy(model)},
      {"w_lsw_lnt_0.mmh.xml", mmh_xml(model)},
      {"w_lsw_lnt_0.msh", msh({{"LanternSword", sword}})},
      {"w_lsw_lnt.mao", mao_xml({{"mml_tLightmap", "LM.dds"},
                                 {"mml_tDiffuse", "w_lsw_lnt_0d.dds"},
                                 {"mml_tNormalMap", "w_lsw_lnt_0n.dds"},
                                 {"mml_tSpecularMask", "w_lsw_lnt_0s.dds"}})},
      {"w_lsw_lnt_0d.dds", painted(sword_color)},
      {"w_lsw_lnt_0n.dds", painted(
                               [](uint32_t, uint32_t y) {
                                 const uint8_t slope = y < 40 || y >= 56 ? 128 : 98 + (20 * (y % 4));
                                 return Rgba{slope, slope, slope, 128};
                               },
                               "DXT5")},
      {"w_lsw_lnt_0s.dds",
       painted([](uint32_t, uint32_t y) { return y < 40 ? Rgba{255, 255, 255, 255} : Rgba{90, 70, 60, 80}; }, "DXT5")}};
}

// From the top of the texture: eyes, horns and wings, then scales with a pale belly.
Rgba wyrm_color(uint32_t x, uint32_t y) {
  if (y < 4) return {255, 215, 60, 255};
  if (y < 12) return {215, 95, 45, 255};
  if (x >= 40 && x < 56) return y % 3 == 0 ? Rgba{190, 160, 110, 255} : Rgba{235, 210, 155, 255};
  return (x + (y / 2 * 2)) % 4 < 2 ? Rgba{30, 120, 115, 255} : Rgba{45, 155, 140, 255};
}

Geometry wyrm_geometry() {
  std::vector<solids::Ring> body;
  for (int step = 0; step <= 26; ++step) {
    const float along = static_cast<float>(step) / 26;
    body.push_back({1.3F * along, 0.095F * std::sin(2.5F * along), 1 - (0.78F * along)});
  }
  Geometry wyrm = lathe(body, 12);
  solids::append(wyrm,
                 lathe({{-0.1F, 0, 0.3F},
                        {-0.06F, 0.075F, 0.33F},
                        {0.02F, 0.095F, 0.37F},
                        {0.1F, 0.06F, 0.42F},
                        {0.2F, 0.04F, 0.47F},
                        {0.23F, 0, 0.5F}},
                       12),
                 {{0, 0, 1.33F}, turn({1, 0, 0}, 95)});
  const Geometry spike = lathe({{0, 0, 0.12F}, {0.35F, 0.3F, 0.12F}, {1, 0, 0.12F}}, 4);
  for (const float side : {-1.0F, 1.0F}) {
    solids::append(wyrm, ball(0.02F, 0.02F), {{0.055F * side, -0.07F, 1.375F}});
    solids::append(wyrm, spike, {{0.04F * side, 0.01F, 1.37F}, turn({-1, side / 2, 0}, 40), {0.08F, 0.08F, 0.2F}});
    for (const float angle : {50.0F, 75.0F, 100.0F}) {
      solids::append(wyrm, spike,
                     {{0.03F * side, 0.04F, 0.9F}, turn({0, side, 0}, angle), {0.26F, 0.04F, 0.75F - (angle / 250)}});
    }
  }
  for (uint32_t vertex = 0; vertex < wyrm.vertex_count(); ++vertex) {
    const float height =
        std::clamp((wyrm.positions[(3 * vertex) + 2] / kWyrmSegment) - 0.5F, 0.0F, kWyrmBones - 1.001F);
    const auto below = static_cast<uint32_t>(height);
    wyrm.add_weight(vertex, below, static_cast<float>(below + 1) - height);
    wyrm.add_weight(vertex, below + 1, height - static_cast<float>(below));
  }
  return wyrm;
}

std::string wyrm_bone(uint32_t index) { return index + 1 == kWyrmBones ? "Head" : cat("Spine", index + 1); }

KeyedClip wyrm_sway() {
  KeyedClip clip = {2, {{"Spine1_translation", Keys::kTranslation, {{0, 0, 0, 0}, {1, 0, 0, 0.08F}, {2, 0, 0, 0}}}}};
  for (uint32_t index = 0; index < kWyrmBones; ++index) {
    animation::KeyedTrack track = {wyrm_bone(index) + "_rotation", static_cast<Keys>(2 + (index % 3))};
    for (int key = 0; key <= 16; ++key) {
      const float time = static_cast<float>(key) / 8;
      const Quat bend =
          turn({0.3F, 1, 0}, (index == 0 ? 14.0F : 22.0F) * std::sin((std::numbers::pi_v<float> * time) -
                                                                     static_cast<float>(index) - (index == 0 ? 1 : 0)));
      track.keys.push_back({time, bend.x, bend.y, bend.z, bend.w});
    }
    clip.tracks.push_back(std::move(track));
  }
  return clip;
}

Files wyrm_files() {
  Part spine = bone("Head", kWyrmBones - 1,
                    {translation({0, 0, kWyrmSegment}), hook("MouthHook", {0, -0.22F, 0.11F}),
                     collision({sphere("Head", 0.15F, {{0, -0.05F, 0.13F}})})});
  for (uint32_t index = kWyrmBones - 1; index-- > 0;) {
    spine = bone(wyrm_bone(index), static_cast<int32_t>(index),
                 {translation({0, 0, index == 0 ? 0 : kWyrmSegment}), spine});
  }
  const Part model = hierarchy(
      "c_lnt_wyrm_0", {node("GOB", {spine, mesh("Wyrm", "AshWyrm", "c_lnt_wyrm", {}, {0, 1, 2, 3, 4, 5, 6})})});
  return {{"c_lnt_wyrm_0.mmh", mmh(model)},
          {"c_lnt_wyrm_0.phy", phy(model)},
          {"c_lnt_wyrm_0.mmh.xml", mmh_xml(model)},
          {"c_lnt_wyrm_0.msh", msh({{"AshWyrm", wyrm_geometry()}})},
          {"c_lnt_wyrm.mao", mao_binary({{"mml_tDiffuse", "c_lnt_wyrm_0d.dds"}})},
          {"c_lnt_wyrm_0d.dds", painted(wyrm_color)},
          {"c_lnt_wyrm.sway.ani", animation::ani("c_lnt_wyrm.sway.ani", wyrm_sway())},
          {"c_lnt_wyrm.sway.ani.xml", animation::ani_xml("c_lnt_wyrm.sway.ani", wyrm_sway())}};
}

Files flame_files() {
  const Part flame = emitter("Flame", "fx_lnt_flame", 24,
                             {{0, {1, 0.95F, 0.6F, 0}, 0.4F, 0.5F},
                              {0.15F, {1, 0.75F, 0.2F, 1}, 1, 1.2F},
                              {0.6F, {0.9F, 0.25F, 0.05F, 0.8F}, 0.7F, 1.6F},
                              {1, {0.3F, 0.05F, 0, 0}, 0.2F, 1.8F}},
                             {translation({0, 0, 0.1F}), exported("Flame_Birthrate")});
  const Part smoke = emitter("Smoke", "fx_lnt_flame", 3,
                             {{0, {0.3F, 0.3F, 0.3F, 0}, 1, 1},
                              {0.3F, {0.5F, 0.5F, 0.55F, 0.7F}, 2, 1.6F},
                              {1, {0.7F, 0.7F, 0.75F, 0}, 5.5F, 3.5F}},
                             {translation({0, 0, 0.45F})});
  Part model = hierarchy(
      "fxp_lnt_flame",
      {node("GOB", {flame, smoke, light("Glow", {0, 0, 0.25F}, {1, 0.6F, 0.2F, 1}, {exported("Glow_Color")})})});
  const KeyedClip flicker = {
      3,
      {{"Glow_Color",
        Keys::kColor,
        {{0, 1, 0.6F, 0.2F, 1}, {1, 1, 0.85F, 0.4F, 1}, {2, 0.3F, 0.5F, 1, 1}, {3, 1, 0.6F, 0.2F, 1}}},
       {"Flame_Birthrate", Keys::kNumber, {{0, 24}, {0.8F, 40}, {2, 12}, {3, 24}}}}};
  return {{"fxp_lnt_flame.mmh", mmh(model)},
          {"fxp_lnt_flame.phy", phy(model)},
          {"fxp_lnt_flame.msh", msh({{"Wick", solids::triangle()}})},
          {"fxp_lnt_flame.mmh.xml", mmh_xml(model)},
          {"fxp_lnt_flame.dura.ani", animation::ani("fxp_lnt_flame.dura.ani", flicker)},
          {"fx_lnt_flame.mao", mao_xml({{"mml_tDiffuse", "fx_lnt_flame_d.dds"}}, "Add")},
          {"fx_lnt_flame_d.dds",
           painted(
               [](uint32_t x, uint32_t y) {
                 const float distance = std::hypot(static_cast<float>(x) - 31.5F, static_cast<float>(y) - 31.5F) / 32;
                 return Rgba{255, 255, 255, static_cast<uint8_t>(255 * std::max(0.0F, 1 - distance))};
               },
               "DXT5")}};
}

}  // namespace

Files model_files() {
  Files files = sword_files();
  for (const Files& more : {wyrm_files(), flame_files()}) files.insert(files.end(), more.begin(), more.end());
  return files;
}

}  // namespace erfscope::sample
