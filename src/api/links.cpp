// What a link calls a file, and which of the open files a link means.
#include "api/common.h"
#include "workspace/locate.h"

namespace erfscope::api {

struct LinkedFile {
  std::string name;
  std::string folder;
};

struct LinkCandidates {
  std::vector<Named> files;
  std::vector<Named> renamed;  // as a second download is
};

Result<LinkCandidates> link_candidates(Session& session, const LinkedFile& link) {
  const Workspace& workspace = session.workspace;
  LinkCandidates candidates;
  for (const ResourceId file : locate_files(workspace, link.name, link.folder))
    candidates.files.push_back(named(workspace, file));
  for (const ResourceId file : workspace.files()) {
    if (is_renamed_copy(workspace.name(file), link.name)) candidates.renamed.push_back(named(workspace, file));
  }
  return candidates;
}
QUERY(link_candidates);

Result<std::string> link_folder(Session& session, const Target& file) {
  return telling_folders(session.workspace, session.workspace.file_of(file.address));
}
QUERY(link_folder);

}  // namespace erfscope::api
