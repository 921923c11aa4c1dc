// chargenmorphcfg.xml, the list of the character creator's choices.
#include "formats/chargen/chargen.h"
#include "game/checks/checks.h"

namespace erfscope {
namespace {

std::vector<CreatorChoice> choices_in(GameFiles& game, ResourceId list) {
  const DocumentPtr document = game.documents.open(list).value_or(nullptr);
  return document ? creator_choices(*document) : std::vector<CreatorChoice>();
}

void check_copies(GameFiles& game, const std::vector<ResourceId>& copies, Findings& findings) {
  const Resolver& resolver = game.resolver();
  std::set<std::string> offered;
  for (const CreatorChoice& choice : choices_in(game, copies[0])) offered.insert(choice.key);
  std::vector<Related> hidden;
  std::set<std::string> lost;
  Certainty certainty = Certainty::kReported;
  for (const ResourceId copy : std::span(copies).subspan(1)) {
    if (resolver.standing(copy).is_official || !resolver.can_meet(copies[0], copy)) continue;
    size_t count = 0;
    for (const CreatorChoice& choice : choices_in(game, copy)) {
      if (offered.contains(choice.key)) continue;
      lost.insert(choice.key);
      ++count;
    }
    hidden.push_back({copy, cat("hidden, with ", counted(count, "choice"), " that the other lacks")});
    certainty = std::max(certainty, resolver.explain(copies[0], copy).certainty);
  }
  if (hidden.empty()) return;
  const std::string text = cat("there are ", hidden.size() + 1, " copies of it in mods, and the game reads only one, ",
                               certainty == Certainty::kUnknown ? "perhaps " : "", "this one; ",
                               counted(lost.size(), "choice of the others is", "choices of the others are"), " lost");
  Finding& finding =
      add_problem(findings, lost.empty() && certainty != Certainty::kUnknown ? Severity::kNote : Severity::kWarning,
                  FindingKind::kChargenCopies, copies[0], text, "Merge them into one list, and keep only that.");
  finding.related = std::move(hidden);
  finding.certainty = certainty;
}

void check_entries(GameFiles& game, const std::vector<ResourceId>& copies, Findings& findings) {
  const Resolver& resolver = game.resolver();
  // The game's own choices are not the mod's to bring.
  std::set<std::string> known;
  for (const ResourceId copy : copies) {
    if (!resolver.standing(copy).is_official) continue;
    for (const CreatorChoice& choice : choices_in(game, copy)) known.insert(lower(choice.file));
  }
  const bool has_game = resolver.layout().has_base_game();
  std::vector<std::string> missing;
  for (const CreatorChoice& choice : choices_in(game, copies[0])) {
    if (choice.file.empty() || !known.insert(lower(choice.file)).second || resolver.winner(choice.file)) continue;
    missing.push_back(choice.file);
    if (!has_game) continue;
    Finding& finding = add_problem(findings, Severity::kWarning, FindingKind::kChargenMissing, copies[0],
                                   cat("it lists ", choice.file, ", which the game does not load"),
                                   "Install the mod that has it, or take the line out.");
    finding.spot = {.field = choice.path, .line = choice.line};
    finding.label = cat("line ", choice.line);
  }
  if (has_game || missing.empty()) return;
  add_problem(
      findings, Severity::kNote, FindingKind::kChargenMissing, copies[0],
      cat("it lists ", some_of(missing), ", which ", missing.size() == 1 ? "is" : "are", " not among the open files"),
      "They may be the game's: open the game's folder too.");
}

}  // namespace

void check_character_creator(GameFiles& game, Findings& findings) {
  const std::vector<ResourceId> copies = game.resolver().in_order(game.names.find(kCreatorList));
  if (copies.empty()) return;
  check_copies(game, copies, findings);
  if (!game.resolver().standing(copies[0]).is_official) check_entries(game, copies, findings);
}

}  // namespace erfscope
