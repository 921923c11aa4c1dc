// Reading the tables of the archives that are open, and handing the result to whoever opens the same files.
#include "api/common.h"
#include "archive/catalog_codec.h"
#include "base/writer.h"

namespace erfscope::api {
namespace {

// A longer table is read again instead: that takes few reads, and its index would be copied several times on its way.
constexpr size_t kMostEntriesKept = 50'000;

// Used again for each handful of files, since memory that has never been touched is slow to write.
struct LentIndexes {
  Writer bytes;
};

}  // namespace

// The number of archives that are still waiting.
Result<size_t> index_some(Session& session) { return session.workspace.index_some(); }
QUERY(index_some);

// The files whose first bytes indexing is about to read. A host can fetch those together.
Result<std::vector<uint32_t>> files_to_index(Session& session) { return session.workspace.unread_files(); }
QUERY(files_to_index);

// Each file's index follows the last one's in `bytes`, which are only lent.
struct FileIndexes {
  std::vector<uint32_t> ids;
  std::vector<size_t> sizes;
  Binary bytes;
};

// Reads their tables, and leaves the archives inside them waiting.
Result<FileIndexes> index_files(Session& session) {
  Workspace& workspace = session.workspace;
  const std::vector<uint32_t> unread = workspace.unread_files();
  workspace.index_files();
  FileIndexes indexes;
  Writer& out = session.state<LentIndexes>().bytes;
  out.clear();
  for (const uint32_t id : unread) {
    const std::optional<uint32_t> container = workspace.container_id({ResourceId::kFiles, id});
    const Archive* archive = container ? workspace.container(*container).archive.get() : nullptr;
    if (archive == nullptr || archive->size() > kMostEntriesKept) continue;
    const Bytes index = encode_catalog(archive->catalog());
    if (index.empty()) continue;
    indexes.ids.push_back(id);
    indexes.sizes.push_back(index.size());
    out.bytes(index);
  }
  indexes.bytes.lent = out.view();
  return indexes;
}
QUERY(index_files);

}  // namespace erfscope::api
