// The files and archives that are open.
#include "api/common.h"
#include "jobs/name_recovery.h"
#include "text/res_name.h"
#include "text/text_file.h"
#include "workspace/locate.h"
#include "workspace/scope.h"

namespace erfscope::api {

enum class SourceKind : uint8_t { kFolder, kArchive, kFile };

struct SourceRow {
  SourceKind kind = SourceKind::kFile;
  std::string scope;
  std::string name;
  size_t depth = 0;
  std::optional<size_t> entries;
  std::optional<size_t> nameless;
  Flag locked;
  std::optional<std::string> error;
};

// In the order of a tree's rows.
struct Sources {
  size_t files = 0;
  std::vector<SourceRow> rows;
};

namespace {

size_t count_nameless(const Workspace& workspace, uint32_t container) {
  if (workspace.container(container).archive->catalog().format != ArchiveFormat::kErf30) return 0;
  return std::ranges::count_if(workspace.contents(container),
                               [&](ResourceId entry) { return workspace.is_nameless(entry); });
}

class SourceRows {
 public:
  explicit SourceRows(const Workspace& workspace) : workspace_(workspace) {
    workspace.for_each_container([&](uint32_t id) {
      const ResourceId self = workspace.container(id).self;
      if (!self.is_file()) nested_[self.container].push_back(id);
    });
  }

  std::vector<SourceRow> take() {
    for (const ResourceId file : workspace_.files()) {
      const std::string location = workspace_.location(file);
      const size_t depth = location.empty() ? 0 : add_folders(location);
      const std::optional<uint32_t> id = workspace_.container_id(file);
      if (id) add_archive(*id, depth);
      if (!id && depth == 0) rows_.push_back({SourceKind::kFile, workspace_.address(file), workspace_.path(file)});
    }
    return std::move(rows_);
  }

 private:
  size_t add_folders(const std::string& location) {
    const std::vector<std::string_view> parts = split(location, '/');
    std::string folder;
    for (size_t depth = 0; depth < parts.size(); ++depth) {
      append(folder, depth > 0 ? "/" : "", parts[depth]);
      if (!last_folder_.starts_with(folder + "/"))
        rows_.push_back({SourceKind::kFolder, cat(kFolderScope, folder), std::string(parts[depth]), depth});
    }
    last_folder_ = location + "/";
    return parts.size();
  }

  void add_archive(uint32_t id, size_t depth) {
    const Container& container = workspace_.container(id);
    SourceRow& row = rows_.emplace_back(SourceKind::kArchive, workspace_.address(container.self),
                                        std::string(file_name_of(workspace_.name(container.self))), depth);
    if (container.error) row.error = container.error->message();
    if (container.archive) {
      row.entries = workspace_.entries(id).count();
      row.locked = container.archive->is_locked();
      if (const size_t nameless = count_nameless(workspace_, id); nameless > 0) row.nameless = nameless;
    }
    for (const uint32_t inner : nested_[id]) add_archive(inner, depth + 1);
  }

  const Workspace& workspace_;
  std::unordered_map<uint32_t, std::vector<uint32_t>> nested_;
  std::string last_folder_;
  std::vector<SourceRow> rows_;
};

}  // namespace

Result<Sources> sources(Session& session) {
  return Sources{session.workspace.files().size(), SourceRows(session.workspace).take()};
}
QUERY(sources);

struct FileIds {
  std::vector<uint32_t> ids;
};

Status remove_files(Session& session, const FileIds& files) {
  session.workspace.remove_files(files.ids);
  return {};
}
REPLAYED_QUERY(remove_files);

struct ArchiveInfo {
  Spread<Named> resource;
  ArchiveFormat kind = ArchiveFormat::kErf20;
  std::string_view format;
  uint64_t size = 0;
  size_t entries = 0;
  size_t nameless = 0;
  bool compressed = false;
  bool encrypted = false;
  bool locked = false;
  bool decimal_password = false;
  std::vector<Fact> facts;
  std::vector<Remark> diagnostics;
};

Result<ArchiveInfo> archive_info(Session& session, const Target& target) {
  Workspace& workspace = session.workspace;
  const uint32_t id = TRY(workspace.open_archive(target.address));
  const Archive& archive = *workspace.container(id).archive;
  const Catalog& catalog = archive.catalog();
  Diagnostics diagnostics = catalog.diagnostics;
  for (const ResourceId entry : workspace.contents(id)) {
    const Status sound = workspace.stored_entry(entry) != nullptr ? archive.check(entry.entry) : Status();
    if (!sound) diagnostics.add(Severity::kError, sound.error().within(archive.describe(entry.entry)));
  }
  return ArchiveInfo{.resource = {named(workspace, target.address)},
                     .kind = catalog.format,
                     .format = name_of(catalog.format),
                     .size = workspace.size(target.address),
                     .entries = workspace.entries(id).count(),
                     .nameless = count_nameless(workspace, id),
                     .compressed = catalog.compression != Compression::kNone,
                     .encrypted = catalog.encryption != Encryption::kNone,
                     .locked = archive.is_locked(),
                     .decimal_password = catalog.encryption != Encryption::kBlowfishDa2,
                     .facts = catalog.facts.all(),
                     .diagnostics = remarks_of(diagnostics)};
}
QUERY(archive_info);

struct Unlocking {
  ResourceId address;
  std::string password;
};

Status unlock(Session& session, const Unlocking& attempt) {
  return session.workspace.unlock(attempt.address, attempt.password);
}
REPLAYED_QUERY(unlock);

// An empty path gives the archive itself.
Result<ResourceId> find_entry(Session& session, const PathInTarget& entry) {
  return entry.path.empty() ? entry.address : locate_entry(session.workspace, entry.address, entry.path);
}
QUERY(find_entry);

// From a list with a name on each line. The answer is how many entries it has named.
Result<size_t> recover_listed_names(Session& session, const Target& list) {
  const Bytes bytes = TRY(within(session.workspace.read(list.address), session.workspace.path(list.address)));
  const TextFile names(bytes);
  return recover_names(session.workspace, split_lines(names.text()));
}
REPLAYED_QUERY(recover_listed_names);

}  // namespace erfscope::api
