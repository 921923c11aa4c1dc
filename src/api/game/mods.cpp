// Previews, merges and fixes.
#include "api/game/findings.h"
#include "mods/fixes.h"
#include "mods/preview.h"

namespace erfscope::api {

struct Download {
  std::string scope;
  Picks picks;
};

struct PreviewReport {
  Spread<BatchReport> report;
  std::vector<OptionGroup> groups;
  bool has_install = false;
  std::vector<std::string> left_out;  // its files that would not be installed
};

Result<PreviewReport> preview(Session& session, const Download& download) {
  Preview found = TRY(preview_download(session, download.scope, download.picks));
  PreviewReport answer{
      {report_of(session, std::move(found.findings))}, std::move(found.placement.groups), found.has_install};
  for (const ModFile& file : found.placement.left_out) answer.left_out.push_back(file.path);
  return answer;
}
QUERY(preview);

struct Merging {
  std::vector<ResourceId> inputs;
  std::optional<ResourceId> base;
  std::optional<uint32_t> preferred;
};

struct MergeOutcome {
  std::vector<MergeConflict> conflicts;
  bool is_settled = false;
  Binary bytes;
};

Result<MergeOutcome> merge(Session& session, const Merging& wanted) {
  MergeRequest request = TRY(merge_request(session, {wanted.inputs, wanted.base}));
  request.preferred = wanted.preferred;
  Merged merged = TRY(merge_documents(request));
  return MergeOutcome{std::move(merged.conflicts), merged.bytes.has_value(), {merged.bytes.value_or(Bytes())}};
}
QUERY(merge);

struct PatchChoices {
  std::vector<std::string> mods;
  bool has_base = false;
  std::vector<MergeConflict> conflicts;
};

Result<PatchChoices> patch_choices(Session& session, const FileName& file) {
  const PatchInputs inputs = TRY(patch_inputs(session, file.name));
  PatchChoices choices{
      {}, inputs.base.has_value(), TRY(merge_documents(TRY(merge_request(session, inputs)))).conflicts};
  const auto mod_of = [&](ResourceId copy) { return session.resolver().standing(copy).mod; };
  for (const ResourceId copy : inputs.copies) {
    // Two copies of one mod are told apart by what holds them.
    const bool is_alone = std::ranges::count(inputs.copies, mod_of(copy), mod_of) == 1;
    const std::string path = session.workspace.path(copy);
    const std::vector<std::string_view> steps = split(path, '/');
    choices.mods.push_back(is_alone || steps.size() < 2 ? mod_of(copy) : std::string(steps[steps.size() - 2]));
  }
  return choices;
}
QUERY(patch_choices);

struct PatchRecipe {
  std::string name;
  std::vector<uint32_t> picks;
};

// One of the first three, or else a repair.
struct FixRecipe {
  std::optional<PatchRecipe> patch;
  std::optional<Renumbering> renumber;
  std::optional<Download> unpack;
  Flag adds_unlisted;
};

static Result<Fix> fix_by(Session& session, const FixRecipe& recipe) {
  if (recipe.patch) return patch_fix(session, recipe.patch->name, recipe.patch->picks);
  if (recipe.renumber) return renumber_fix(session, *recipe.renumber);
  if (recipe.unpack) return unpacking_fix(session, recipe.unpack->scope, recipe.unpack->picks);
  return repair_fix(session, static_cast<bool>(recipe.adds_unlisted));
}

struct CheckedFix {
  std::string title;
  bool is_copy = false;
  std::vector<std::string> files;
  std::vector<std::string> notes;
  std::vector<std::string> unfollowed;
  Spread<FixCheck> check;
};

Result<CheckedFix> try_fix(Session& session, const FixRecipe& recipe) {
  const Fix fix = TRY(fix_by(session, recipe));
  CheckedFix checked{fix.title, fix.is_copy, {}, fix.notes, fix.unfollowed, {check_fix(session, fix)}};
  for (const NewFile& file : fix.files) checked.files.push_back(file.path);
  return checked;
}
QUERY(try_fix);

struct NewFix {
  uint32_t id = 0;
  FixRecipe recipe;
};

Result<ResourceId> new_fix(Session& session, const NewFix& wanted) {
  TRY(check_free_id(session.workspace, wanted.id));
  return make_bundle(session, wanted.id, "fix.zip", files_to_hand_over(session, TRY(fix_by(session, wanted.recipe))));
}
REPLAYED_QUERY(new_fix);

}  // namespace erfscope::api
