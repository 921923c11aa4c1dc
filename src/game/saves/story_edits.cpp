// Plot flags, the list of add-ins and the hero's face.
#include "formats/gff/gff.h"
#include "game/meanings/wording.h"
#include "game/saves/save_edits.h"

namespace erfscope {
namespace {

// By the game's numbers, from 1. The first letters begin the name of a head's model.
constexpr auto kRaceWords = std::to_array<std::string_view>({"dwarf", "elf", "human", "qunari"});
constexpr auto kGenderWords = std::to_array<std::string_view>({"male", "female"});

std::string_view word_of(std::span<const std::string_view> words, std::optional<int64_t> number) {
  return number && *number >= 1 && *number <= std::ssize(words) ? words[static_cast<size_t>(*number - 1)] : "";
}

}  // namespace

std::string people_of_face(const Field& face) {
  const std::string head = lower(face[saved::kFaceParts].at(0).text());
  for (const std::string_view race : kRaceWords) {
    for (const std::string_view gender : kGenderWords) {
      if (head.starts_with(cat(race.substr(0, 1), gender.substr(0, 1), "_"))) return cat(race, " ", gender);
    }
  }
  return {};
}

Status plan_face(SavedGame& save, const Document& face, EditPlan& plan) {
  if (!is_gff4(face, "MORP")) return fail(ErrorKind::kInvalid, face.name, " is not a face (.mor)");
  for (const Diagnostic& fault : face.diagnostics.all()) {
    if (fault.severity == Severity::kError) return fail(ErrorKind::kMalformed, face.name, ": ", fault.message);
  }
  const PlacedField hero = save.hero().field;
  const std::string own = cat(word_of(kRaceWords, hero[saved::kCreatureRace].integer()), " ",
                              word_of(kGenderWords, hero[saved::kAppearance][saved::kAppearanceGender].integer()));
  const std::string other = people_of_face(Field(*face.tree));
  if (other != own) {
    plan.warn(cat("The hero's race and gender are ", own, ", and this face's are ", other.empty() ? "not known" : other,
                  ". A head of another race or gender floats off the body."));
  }
  return plan.set(hero[saved::kFace], hex_bytes(face.bytes), "the hero's face");
}

Status plan_flag(SavedGame& save, const CardEdit& edit, EditPlan& plan) {
  const auto flag = static_cast<uint32_t>(TRY(parse_between(edit.value, 0, saved::kFlagsInPlot - 1, "a stored flag")));
  for (const PlacedField& plot : save.party[saved::kPlotManager][saved::kPlots]) {
    if (!equals_ignoring_case(plot[saved::kPlotGuid].text(), edit.owner)) continue;
    const PlacedField word = plot[saved::kFirstFlags + (flag / 32)];
    const int64_t bit = int64_t{1} << (flag % 32);
    const int64_t bits = word.integer().value_or(0);
    plan.warn(
        "Only the flag changes. No script runs, so the journal, rewards and the world stay as they are, and the quest "
        "may become impossible to finish.");
    return plan.set(word, cat(edit.deed == Deed::kSetFlag ? bits | bit : bits & ~bit), "that flag");
  }
  return fail(ErrorKind::kNotFound, "this save has no plot ", edit.owner);
}

Status plan_dropped_add_in(SavedGame& save, std::string_view uid, EditPlan& plan) {
  const PlacedField add_ins = save.root[saved::kAddIns];
  std::vector<std::string> listed;
  for (uint32_t index = add_ins.size(); index-- > 0;) {
    listed.insert(listed.begin(), add_ins.at(index)[saved::kAddInUid].text());
    if (equals_ignoring_case(listed.front(), uid)) plan.erase(add_ins.at(index));
  }
  if (plan.changes.empty())
    return fail(ErrorKind::kNotFound, "this save does not list the add-in \"", uid,
                "\". It lists: ", join(listed, ", "));
  plan.warn("Only the list changes. Items and places of that add-in stay in the save, and need it to work.");
  return {};
}

}  // namespace erfscope
