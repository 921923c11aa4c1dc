#include "game/checks/checks.h"

namespace erfscope {
namespace {

using enum FindingKind;

constexpr auto kEffects = std::to_array<std::pair<FindingKind, std::string_view>>({
    {kUnreadable, "What is in it is missing from the game, or the game crashes when it needs it."},
    {kFile, "The game may ignore the file, or crash when it loads it."},
    {kManifest, "The updater refuses the package, or installs nothing."},
    {kManifestFolders, "The add-in shows as installed, but some or all of it is missing."},
    {kMissingReference, "A model, texture, script or text is missing where it is used."},
    {kStringIdTwice, "A name or a line shows the wrong text, and which one can change from one load to the next."},
    {kPlotGuid, "The quest does not go on, or forgets what has happened."},
    {kIdClash, "One mod's item, talent or creature looks or acts like the other's."},
    {kIdOverride, "The game's own row is used, so the mod's change does not show."},
    {kIdTooHigh, "The item or creature is invisible, or looks like another."},
    {kColumnsDiffer, "Values land in the wrong columns, perhaps in other mods' rows too."},
    {kNoIdColumn, "Nothing that the file adds to its table is in the game."},
    {kAddinList, "No downloadable content and no add-in shows in the game, and saves that need them do not load."},
    {kAddinUnlisted, "The add-in is not under Installed Content, and does nothing."},
    {kAddinNoFolder, "The add-in is under Installed Content, but does nothing."},
    {kAddinOff, "The add-in does nothing, although it is turned on."},
    {kPrerequisite, "The add-in cannot be turned on, or parts of it are missing."},
    {kChargenCopies, "The character creator has the hairs, heads and colours of only one mod."},
    {kChargenMissing, "Choosing it in the character creator gives a bald or invisible head, or a crash."},
    {kStillPacked, "The mod does nothing."},
    {kSaveAddin, "The save may load without those items and quests, or not at all."},
    {kTalkTableIgnored, "Names and lines of the mod are blank."},
});

}  // namespace

Finding& add_problem(Findings& findings, Severity severity, FindingKind kind, ResourceId resource, std::string text,
                     std::string_view advice) {
  Finding& finding = findings.found.emplace_back(Finding{.kind = kind,
                                                         .resource = resource,
                                                         .text = std::move(text),
                                                         .advice = std::string(advice),
                                                         .severity = severity});
  for (const auto& [listed, effect] : kEffects) {
    if (listed == kind && severity != Severity::kNote) finding.effect = effect;
  }
  return finding;
}

}  // namespace erfscope
