// Patches and unpacking, and what all fixes have in common.
#include "mods/fixes.h"

#include "base/reflection.h"
#include "jobs/problems.h"
#include "mods/preview.h"
#include "mods/trial.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

// By what stays the same when a file moves or a rival goes.
std::map<std::string, std::string> problems_by_key(GameFiles& game, const std::vector<ResourceId>& files) {
  std::map<std::string, std::string> problems;
  for (const Finding& finding : problems_with(game, files).found) {
    if (finding.severity == Severity::kNote) continue;
    const std::string name = ResName(game.workspace.name(finding.resource)).text();
    const bool is_of_row = finding.kind == FindingKind::kIdClash || finding.kind == FindingKind::kIdOverride;
    // What follows names the rival, or in brackets the place.
    const std::string what = finding.text.substr(0, finding.text.find(is_of_row ? " clashes" : " ("));
    problems[cat(enumerator_name(finding.kind), " ", is_of_row ? "" : name, " ", lower(what))] =
        cat(name, ": ", finding.text);
  }
  return problems;
}

}  // namespace

Result<PatchInputs> patch_inputs(GameFiles& game, std::string_view name) {
  PatchInputs inputs;
  for (const ResourceId copy : game.resolver().in_order(game.resolver().copies_of(name))) {
    if (!game.resolver().standing(copy).is_official) inputs.copies.push_back(copy);
    if (game.resolver().standing(copy).is_official && !inputs.base) inputs.base = copy;
  }
  if (inputs.copies.size() < 2)
    return fail(ErrorKind::kInvalid, "fewer than two mods have ", file_name_of(name), ", so there is nothing to merge");
  return inputs;
}

Result<MergeRequest> merge_request(GameFiles& game, const PatchInputs& inputs) {
  MergeRequest request{inputs.base ? TRY(game.documents.open(*inputs.base)) : nullptr};
  for (const ResourceId copy : inputs.copies) request.inputs.push_back(TRY(game.documents.open(copy)));
  return request;
}

std::string winning_path(GameFiles& game, std::string_view name) {
  std::string folder = "zz_erfscope_patch";
  for (const ResourceId copy : game.resolver().copies_of(name)) {
    const Source& source = game.resolver().layout().source_of(copy);
    const std::vector<std::string_view> steps = split(source.folder, '/');
    if (source.area == Area::kOverride && steps.size() > 3 && lower(steps[3]) >= folder)
      folder = lower(steps[3]) + "_patch";
  }
  return cat("packages/core/override/", folder, "/", ResName(name).text());
}

Result<Fix> patch_fix(GameFiles& game, std::string_view name, const std::vector<uint32_t>& picks) {
  const PatchInputs inputs = TRY(patch_inputs(game, name));
  MergeRequest request = TRY(merge_request(game, inputs));
  request.picks = picks;
  Merged merged = TRY(merge_documents(request));
  if (!merged.bytes)
    return fail(ErrorKind::kInvalid, "each place that the mods change in different ways needs a choice");
  std::vector<std::string> mods;
  for (const ResourceId copy : inputs.copies) mods.push_back(game.resolver().standing(copy).mod);
  Fix fix{.title = cat("Patch of ", ResName(name).text()), .must_win = winning_path(game, name)};
  fix.files = {{fix.must_win, memory_source(*std::move(merged.bytes))}};
  fix.notes = {
      cat("It has the changes of ", join(mods, ", "), ". Make it anew when one of those is updated or removed.")};
  if (!inputs.base)
    fix.notes.emplace_back("The game's own copy was not open, so whatever one of the mods has removed is back.");
  return fix;
}

Result<Fix> unpacking_fix(GameFiles& game, std::string_view scope, const Picks& picks) {
  const Placement placement = TRY(place_download(game, scope, picks));
  if (placement.files.empty()) return fail(ErrorKind::kInvalid, "nothing of ", placement.name, " would be installed");
  if (!placement.manifests.empty() &&
      game.resolver().playthrough().add_ins().list().state == AddInList::State::kNotOpen) {
    return fail(ErrorKind::kNotFound,
                "an add-in has to join your AddIns.xml, which is not open. Open the game's folder in Documents too");
  }
  Fix fix{.title = cat(placement.name, ", unpacked"),
          .superseded = TRY(open_files_in(game.workspace, scope)),
          .notes = placement.notes};
  fix.files = TRY(installed_files(game, placement, fix.notes));
  for (const ResourceId file : fix.superseded) {
    if (game.resolver().layout().source_of(file).footing == Footing::kInstalled && is_package(game.workspace, file))
      fix.notes.push_back(cat("Take ", game.workspace.name(file), " itself out of the game's folders."));
  }
  return fix;
}

FixCheck check_fix(GameFiles& game, const Fix& fix) {
  Trial trial(game, fix.files, fix.superseded, fix.is_copy);
  std::vector<ResourceId> namesakes;
  for (const ResourceId resource : trial.laid_resources()) {
    for (const ResourceId copy : game.names.find(trial.game.workspace.name(resource))) {
      if (!game.resolver().standing(copy).is_official && copy != game.resolver().playthrough().add_ins().list().file)
        namesakes.push_back(copy);
    }
  }
  const std::map<std::string, std::string> before = problems_by_key(game, namesakes);
  const std::map<std::string, std::string> after = problems_by_key(trial.game, trial.laid_resources());
  FixCheck check;
  for (const auto& [key, text] : before) {
    if (!after.contains(key)) check.gone.push_back(text);
  }
  for (const auto& [key, text] : after) (before.contains(key) ? check.remaining : check.came).push_back(text);
  const std::vector<Copy> copies = trial.game.resolver().which(fix.must_win);
  if (fix.must_win.empty() || copies.empty()) return check;
  const std::string_view name = file_name_of(fix.must_win);
  if (trial.is_laid(copies[0].resource)) {
    check.winner =
        cat("The new ", name, copies[0].ruling.is_known() ? " wins: " : " may win: ", copies[0].ruling.text());
  } else {
    check.came.push_back(cat(name, ": it would lose to the copy of ",
                             trial.game.resolver().standing(copies[0].resource).mod, ", which has to be taken out"));
  }
  return check;
}

std::vector<NewFile> files_to_hand_over(GameFiles& game, const Fix& fix) {
  std::set<std::string> present;
  for (const ResourceId file : game.workspace.files()) {
    const Source& source = game.resolver().layout().source_of(file);
    if (source.footing == Footing::kInstalled && source.root == Root::kDocuments)
      present.insert(lower(cat(source.folder, "/", game.workspace.name(file))));
  }
  std::vector<std::string> lines = {fix.title, ""};
  if (fix.is_copy) {
    lines.emplace_back("This is a changed copy of the mod. Install it in place of the original, and not beside it.");
    lines.emplace_back("To undo it, take it out and install the original again.");
  } else {
    lines.emplace_back("Close the game. Copy the folders here into Documents\\BioWare\\Dragon Age.");
    lines.emplace_back("First keep a copy of each file that is marked below as replacing one of yours.");
    lines.emplace_back("To undo it, delete these files from there and put your copies back.");
    lines.emplace_back();
    for (const NewFile& file : fix.files)
      lines.push_back(cat("  ", file.path, present.contains(lower(file.path)) ? "  (replaces yours)" : ""));
  }
  lines.emplace_back();
  lines.insert(lines.end(), fix.notes.begin(), fix.notes.end());
  for (const std::string& line : fix.unfollowed) lines.push_back("Not changed: " + line);
  lines.emplace_back("It was checked against the known rules of the game, and not in the game itself.\r\n");
  std::vector<NewFile> files = fix.files;
  files.push_back({"Erfscope fix.txt", memory_source(to_bytes(join(lines, "\r\n")))});
  return files;
}

}  // namespace erfscope
