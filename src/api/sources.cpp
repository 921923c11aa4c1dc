#include "api/sources.h"

#include "jobs/name_recovery.h"
#include "text/res_name.h"
#include "text/text_file.h"
#include "workspace/locate.h"
#include "workspace/scope.h"

namespace erfscope::api {
namespace {

size_t count_nameless(const Archive& archive) {
  const Catalog& catalog = archive.catalog();
  return catalog.format == ArchiveFormat::kErf30
             ? static_cast<size_t>(std::ranges::count(catalog.entries, Naming::kHashed, &Entry::naming))
             : 0;
}

class SourceRows {
 public:
  explicit SourceRows(const Workspace& workspace) : workspace_(workspace) {
    workspace.for_each_container([&](uint32_t id) {
      const ResourceId self = workspace.container(id).self;
      if (!self.is_file()) nested_[self.container].push_back(id);
    });
  }

  std::string write() {
    json_.begin_object().member("files", workspace_.files().size()).key("rows").begin_array();
    for (const ResourceId file : workspace_.files()) {
      const std::string location = workspace_.location(file);
      const size_t depth = location.empty() ? 0 : add_folders(location);
      const std::optional<uint32_t> id = workspace_.container_id(file);
      if (id) add_archive(*id, depth);
      if (!id && depth == 0) begin_row("file", workspace_.address(file), workspace_.name(file), 0).end_object();
    }
    return json_.end_array().end_object().take();
  }

 private:
  Json& begin_row(std::string_view kind, std::string_view scope, std::string_view name, size_t depth) {
    return json_.begin_object().member("kind", kind).member("scope", scope).member("name", name).member("depth", depth);
  }

  size_t add_folders(const std::string& location) {
    const std::vector<std::string_view> parts = split(location, '/');
    std::string folder;
    for (size_t depth = 0; depth < parts.size(); ++depth) {
      append(folder, depth > 0 ? "/" : "", parts[depth]);
      if (!last_folder_.starts_with(folder + "/"))
        begin_row("folder", cat(kFolderScope, folder), parts[depth], depth).end_object();
    }
    last_folder_ = location + "/";
    return parts.size();
  }

  void add_archive(uint32_t id, size_t depth) {
    const Container& container = workspace_.container(id);
    begin_row("archive", workspace_.address(container.self), file_name_of(workspace_.name(container.self)), depth);
    if (container.error) json_.member("error", container.error->message());
    if (container.archive)
      json_.member("entries", container.archive->size()).member_if_set("locked", container.archive->is_locked());
    if (container.archive) json_.member_if_set("nameless", count_nameless(*container.archive));
    json_.end_object();
    for (const uint32_t inner : nested_[id]) add_archive(inner, depth + 1);
  }

  const Workspace& workspace_;
  std::unordered_map<uint32_t, std::vector<uint32_t>> nested_;
  std::string last_folder_;
  Json json_;
};

}  // namespace

Reply remove_file(Session& session, uint32_t id) {
  session.workspace.remove_file(id);
  return "null";
}

Reply index_some(Session& session) { return to_json(session.workspace.index_some()); }

Reply sources(Session& session) { return SourceRows(session.workspace).write(); }

Reply archive_info(Session& session, const std::string& address) {
  const ResourceId resource = TRY(session.workspace.resolve(address));
  const Archive& archive = *session.workspace.container(TRY(session.workspace.open_archive(resource))).archive;
  const Catalog& catalog = archive.catalog();
  Diagnostics diagnostics = catalog.diagnostics;
  for (uint32_t entry = 0; entry < archive.size(); ++entry) {
    if (const Status sound = archive.check(entry); !sound)
      diagnostics.add(Severity::kError, sound.error().within(archive.describe(entry)));
  }
  Json json;
  write_resource(json.begin_object(), session.workspace, resource);
  json.member("format", name_of(catalog.format))
      .member("size", archive.source()->size())
      .member("entries", archive.size());
  json.member("nameless", count_nameless(archive)).member("compressed", catalog.compression != Compression::kNone);
  json.member("encrypted", catalog.encryption != Encryption::kNone).member("locked", archive.is_locked());
  json.member("decimalPassword", catalog.encryption != Encryption::kBlowfishDa2).member("moduleId", catalog.module_id);
  return json.member("facts", catalog.facts.all()).member("diagnostics", diagnostics.all()).end_object().take();
}

Reply unlock(Session& session, const std::string& address, const std::string& password) {
  TRY(session.workspace.unlock(TRY(session.workspace.resolve(address)), password));
  return "null";
}

Reply find_entry(Session& session, const std::string& archive, const std::string& entry) {
  const ResourceId start = TRY(session.workspace.resolve(archive));
  return to_json(session.workspace.address(entry.empty() ? start : TRY(locate_entry(session.workspace, start, entry))));
}

Reply find_file(Session& session, const std::string& name) {
  const std::optional<ResourceId> file = locate_file(session.workspace, name);
  return file ? to_json(session.workspace.address(*file)) : "null";
}

Reply recover_listed_names(Session& session, const std::string& address) {
  const ResourceId resource = TRY(session.workspace.resolve(address));
  const TextFile list(TRY(within(session.workspace.read(resource), session.workspace.path(resource))));
  return to_json(recover_names(session.workspace, split_lines(list.text())));
}

Reply languages(Session& session) {
  Json json;
  return json.begin_object()
      .member("all", session.talk.languages())
      .member("chosen", session.talk.language())
      .end_object()
      .take();
}

Reply choose_language(Session& session, const std::string& language) {
  session.talk.choose_language(language);
  return "null";
}

}  // namespace erfscope::api
