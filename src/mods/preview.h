// What installing a download would do, and what removing a mod would.
#pragma once

#include "game/making/bundle.h"
#include "jobs/job.h"
#include "mods/placement.h"

namespace erfscope {

struct Preview {
  Placement placement;
  bool has_install = false;
  // The kinds are "new", "replaces", "hidden" and "not-loaded", and those of the checks. Its meaning is the verdict,
  // and then what the download holds.
  Findings findings;
};

Result<Preview> preview_download(GameFiles& game, std::string_view scope, const Picks& picks);

// A placement's files, and AddIns.xml with its add-ins where that is open.
Result<std::vector<NewFile>> installed_files(GameFiles& game, const Placement& placement,
                                             std::vector<std::string>& notes);

// The kinds are "returns", for a copy that it hides, and "needed".
Result<std::unique_ptr<Job>> removal_job(GameFiles& game, std::string_view mod);

}  // namespace erfscope
