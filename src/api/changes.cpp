// Making changes, taking them back, and telling what is pending.
#include <ranges>

#include "api/selection.h"
#include "text/res_name.h"

namespace erfscope::api {

// An Operation, as a host gives it.
struct Order {
  OperationKind op = OperationKind::kSet;
  std::string address;  // not a ResourceId, for a removed entry can be reverted
  std::optional<std::string> field;
  std::optional<std::string> text;
  std::optional<ResourceId> content;
};

// One step of undo.
struct Orders {
  std::vector<Order> orders;
};

Status change(Session& session, const Orders& step) {
  std::vector<Edit> edits;
  for (const Order& order : step.orders) {
    edits.push_back({order.op, TRY(session.workspace.resolve(order.address)), order.field.value_or(""),
                     order.text.value_or(""), order.content});
  }
  return session.changes.apply(edits);
}
REPLAYED_QUERY(change);

// Why the entry's archive, in the format that it has, cannot hold it under that name.
Result<std::optional<std::string>> check_entry_name(Session& session, const TextInTarget& renaming) {
  const ResourceId entry = renaming.address;
  if (entry.is_file()) return fail(ErrorKind::kInvalid, "only an archive's entries can be renamed");
  Entries& entries = session.workspace.entries(entry.container);
  if (const std::optional<uint32_t> other = entries.find(renaming.text); other && other != entry.entry)
    return cat("the archive has an entry ", entries.name(*other), " already");
  const ArchiveFormat format = entries.archive()->catalog().format;
  if (is_download(format)) return std::nullopt;
  if (format != ArchiveFormat::kErf30 && file_name_of(renaming.text) != renaming.text)
    return cat(name_of(format), " has no folders, so a name cannot hold a slash");
  const PackItem item{.name = renaming.text, .content = [] { return Result<SourcePtr>(memory_source({})); }};
  const auto written = pack_output({entries.archive(), {item}});
  if (written || written.error().kind() != ErrorKind::kInvalid) return std::nullopt;
  return written.error().message();
}
QUERY(check_entry_name);

Status remove_selection(Session& session, const Selection& selection) {
  std::vector<Edit> edits;
  for (const ResourceId entry : TRY(select(session, selection))) edits.push_back({OperationKind::kRemove, entry});
  return session.changes.apply(edits);
}
REPLAYED_QUERY(remove_selection);

struct Copying {
  Selection from;
  ResourceId to;  // an archive
};

// By their file names, and with their changes.
Status copy_selection(Session& session, const Copying& copying) {
  std::vector<Edit> edits;
  for (const ResourceId resource : TRY(select(session, copying.from))) {
    edits.push_back({.kind = OperationKind::kAdd,
                     .target = copying.to,
                     .text = std::string(file_name_of(session.workspace.name(resource))),
                     .content = resource});
  }
  return session.changes.apply(edits);
}
REPLAYED_QUERY(copy_selection);

// The archives whose passwords it takes to read a selection.
Result<std::vector<ResourceId>> locked_archives(Session& session, const Selection& selection) {
  std::vector<ResourceId> archives;
  for (const ResourceId resource : TRY(select(session, selection))) {
    const ResourceId archive = session.workspace.container(resource.container).self;
    if (session.workspace.is_locked(resource) && !std::ranges::contains(archives, archive)) archives.push_back(archive);
  }
  return archives;
}
QUERY(locked_archives);

struct NewArchive {
  uint32_t id = 0;  // for a hidden file, which the host removes when it has done with it
};

// An archive to be put together. It is changed and saved like any other.
Result<ResourceId> new_archive(Session& session, const NewArchive& file) {
  TRY(check_free_id(session.workspace, file.id));
  session.workspace.add_file(file.id, "new.erf", memory_source(empty_erf()), Treatment::kHidden);
  return ResourceId{ResourceId::kFiles, file.id};
}
REPLAYED_QUERY(new_archive);

// Of one file. `pending` tells which has the latest step.
Status undo(Session& session, const Target& file) {
  session.changes.undo(session.workspace.file_of(file.address));
  return {};
}
REPLAYED_QUERY(undo);

Status redo(Session& session, const Target& file) {
  session.changes.redo(session.workspace.file_of(file.address));
  return {};
}
REPLAYED_QUERY(redo);

Status mark_saved(Session& session, const Target& target) {
  session.changes.mark_saved(target.address);
  return {};
}
REPLAYED_QUERY(mark_saved);

struct ChangedEntry {
  ResourceId address;
  std::string name;
  std::string original_name;
  Spread<EntryChange> change;
};

// A resource with edited fields, or an archive with changed entries.
struct ChangedResource {
  Spread<Named> resource;
  bool is_archive = false;
  size_t entry_count = 0;
  std::vector<ChangedEntry> entries;  // the first few
};

struct ChangedFile {
  Spread<Named> resource;
  bool is_archive = false;
  bool is_new = false;
  size_t unsaved = 0;  // in steps
  std::vector<ChangedResource> places;
};

struct Pending {
  std::optional<ResourceId> to_undo;
  std::optional<ResourceId> to_redo;
  std::vector<ChangedFile> files;
};

namespace {

Result<ChangedResource> describe_changes(Workspace& workspace, ResourceId file, const ChangedPlace& place) {
  const ResourceId resource = TRY(workspace.follow(file, place.path));
  const Entries* entries = place.content->entries();
  ChangedResource changed{{named(workspace, resource)}, entries != nullptr};
  if (entries == nullptr) return changed;
  const uint32_t container = TRY(workspace.open_archive(resource));
  for (const uint32_t entry : std::views::keys(entries->slots())) {
    const EntryChange change = entries->change_of(entry);
    if (!change || ++changed.entry_count > limits::kChangedEntriesListed) continue;
    const std::string name(entries->name(entry));
    changed.entries.push_back(
        {{container, entry}, name, change.is_added ? name : std::string(entries->archive()->name(entry)), {change}});
  }
  return changed;
}

}  // namespace

Result<Pending> pending(Session& session) {
  Workspace& workspace = session.workspace;
  Pending all{session.changes.to_undo(), session.changes.to_redo()};
  for (const ResourceId file : session.changes.files()) {
    const ChangeSet& changes = workspace.change_set(file);
    if (!changes.file()->is_changed()) continue;
    ChangedFile changed{{named(workspace, file)},
                        changes.file()->entries() != nullptr,
                        workspace.is_hidden(file),
                        changes.unsaved_steps()};
    for (const ChangedPlace& place : changes.changed_places())
      changed.places.push_back(TRY(describe_changes(workspace, file, place)));
    all.files.push_back(std::move(changed));
  }
  return all;
}
QUERY(pending);

}  // namespace erfscope::api
