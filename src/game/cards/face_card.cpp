#include "game/cards/card_kinds.h"
#include "game/saves/save_edits.h"

namespace erfscope {
namespace {

constexpr auto kPartNames = std::to_array<std::string_view>({"Head", "Eyes", "Hair", "Beard", "Part 5", "Lashes"});
constexpr auto kTintNames =
    std::to_array<std::string_view>({"Skin", "Lips", "Eyes", "Hair", "Eye shadow", "Blush", "Tattoo 1", "Tattoo 2",
                                     "Tattoo 3", "Tattoo 4", "Brows or stubble 1", "Brows or stubble 2"});
constexpr uint32_t kFirstTattoo = 6, kTattoos = 4, kFaceNodes = 23002;

std::string name_at(std::span<const std::string_view> names, uint32_t index, std::string_view otherwise) {
  return index < names.size() ? std::string(names[index]) : cat(otherwise, " ", index + 1);
}

}  // namespace

void write_face(CardWriter& out, const PlacedField& root) {
  const PlacedField parts = root[saved::kFaceParts];
  const PlacedField tints = root[saved::kFaceTints];
  out.section("Parts");
  if (const std::string people = people_of_face(root); !people.empty())
    out.line("Made for", people, parts.at(0)).note = "by the name of its head";
  for (uint32_t index = 0; index < parts.size(); ++index)
    out.file(name_at(kPartNames, index, "Part"), parts.at(index), "mmh");
  if (root[kFaceNodes]) out.line("Shape", counted(root[kFaceNodes].size(), "node"), root[kFaceNodes]);
  for (const bool wants_tattoos : {false, true}) {
    out.section(wants_tattoos ? "Tattoos" : "Tints");
    if (!wants_tattoos && tints.size() > 0)
      out.current().note = "What each tint colours is judged from the names in real faces.";
    for (uint32_t index = 0; index < tints.size(); ++index) {
      const bool is_tattoo = index >= kFirstTattoo && index < kFirstTattoo + kTattoos;
      if (is_tattoo == wants_tattoos) out.file(name_at(kTintNames, index, "Tint"), tints.at(index), "tnt");
    }
  }
}

}  // namespace erfscope
