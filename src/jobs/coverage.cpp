#include "jobs/coverage.h"

#include "base/limits.h"
#include "filetypes/file_types.h"

namespace erfscope {

std::string describe_playthrough(GameFiles& game) {
  const Playthrough& playthrough = game.resolver().playthrough();
  return cat("the campaign ", playthrough.campaign().name, ", in ", language_name(playthrough.language()));
}

std::string describe_unindexed_part(const Workspace& workspace, ResourceId file) {
  size_t count = 0;
  workspace.for_each_leaf(file, [&](ResourceId leaf) {
    const std::optional<uint32_t> id = workspace.container_id(leaf);
    const bool is_sound_archive =
        id ? !workspace.container(*id).error : file_type_of(workspace.name(leaf)).is_archive();
    if (is_sound_archive && !workspace.is_locked(leaf)) ++count;
  });
  return cat(workspace.path(file), ": ", counted(count, "archive"), " in it, past the limit of ",
             grouped(limits::kNestedArchivesIndexed), " archives and ", grouped(limits::kNestedEntriesIndexed),
             " entries nested in one file");
}

void note_unopened_archives(GameFiles& game, Findings& findings) {
  const Workspace& workspace = game.workspace;
  for (const uint32_t id : workspace.damaged_containers()) {
    const Container& container = workspace.container(id);
    findings.skipped.push_back(cat(workspace.path(container.self), ": ", container.error->message()));
  }
  for (const ResourceId file : workspace.files()) {
    if (workspace.is_partly_indexed(file)) findings.skipped.push_back(describe_unindexed_part(workspace, file));
  }
}

void note_what_is_left_out(GameFiles& game, Findings& findings) {
  findings.scope = describe_playthrough(game);
  note_unopened_archives(game, findings);
  std::set<std::string> mods;
  const Resolver& resolver = game.resolver();
  for (const ResourceId resource : game.names.all()) {
    const Standing& standing = resolver.standing(resource);
    if (standing.is_of_other_campaign && !standing.is_official) mods.insert(standing.mod);
  }
  if (mods.empty()) return;
  findings.skipped.push_back(cat("conflicts and clashes of the files for other campaigns in ",
                                 some_of({mods.begin(), mods.end()}), ": choose such a campaign to see them"));
}

}  // namespace erfscope
