#include "api/outputs.h"

#include "archive/erf_writer.h"
#include "archive/zip_writer.h"
#include "jobs/extraction.h"

namespace erfscope::api {
namespace {

struct Outputs {
  std::unique_ptr<Extraction> extraction;
  std::unique_ptr<Output> output;
  uint64_t removals = 0;  // when it was planned
};

Result<Outputs*> planned(Session& session) {
  auto& outputs = session.state<Outputs>();
  if (outputs.removals != session.workspace.removals()) return fail(ErrorKind::kInvalid, "a file was closed meanwhile");
  if (!outputs.extraction && !outputs.output) return fail(ErrorKind::kInvalid, "no output has been begun");
  return &outputs;
}

Result<Extraction*> planned_extraction(Session& session) {
  Extraction* extraction = TRY(planned(session))->extraction.get();
  if (extraction == nullptr) return fail(ErrorKind::kInvalid, "no extraction has been planned");
  return extraction;
}

Status set_content(Session& session, PackItem& item, ResourceId resource) {
  item.size = TRY(within(session.documents.stream(resource), describe_place(session.workspace, resource)))->size();
  item.content = [&session, resource] { return session.documents.stream(resource); };
  return {};
}

Result<std::optional<ArchiveFormat>> parse_format(std::string_view version) {
  if (version.empty()) return std::nullopt;
  for (const ArchiveFormat format : {ArchiveFormat::kErf20, ArchiveFormat::kErf22, ArchiveFormat::kErf30}) {
    if (name_of(format) == cat("ERF V", version)) return format;
  }
  return fail(ErrorKind::kInvalid, "the formats that are written are 2.0, 2.2 and 3.0, not ", version);
}

Status apply_changes(Session& session, const PackOrder& order, uint32_t base, std::vector<PackItem>& items) {
  std::vector<bool> removed(items.size());
  for (const PackChange& change : order.changes) {
    const ResourceId entry = change.entry.empty() ? ResourceId() : TRY(session.workspace.resolve(change.entry));
    if (!change.entry.empty() && (entry.is_file() || entry.container != base)) {
      return fail(ErrorKind::kInvalid, session.workspace.path(entry), " is not an entry of the archive");
    }
    PackItem& item = change.entry.empty() ? items.emplace_back() : items[entry.entry];
    if (!change.name.empty()) item.name = change.name;
    if (!change.content.empty()) TRY(set_content(session, item, TRY(session.workspace.resolve(change.content))));
    if (!item.original && !item.content) return fail(ErrorKind::kInvalid, change.name, " has no content");
    if (item.original && change.remove) removed[*item.original] = true;
  }
  std::erase_if(items, [&](const PackItem& item) { return item.original && removed[*item.original]; });
  return {};
}

}  // namespace

Reply set_read_ahead(Session& /*session*/, uint32_t bytes) {
  BulkReader::set_read_ahead(bytes);
  return "null";
}

Reply plan_extraction(Session& session, const Selection& selection, const std::string& address) {
  Workspace& workspace = session.workspace;
  const std::vector<ResourceId> resources =
      address.empty() ? TRY(select(session, selection)) : std::vector{TRY(workspace.resolve(address))};
  auto& outputs = session.state<Outputs>();
  outputs.output.reset();
  outputs.removals = workspace.removals();
  outputs.extraction =
      TRY(Extraction::plan(workspace, session.documents, address.empty() ? selection.query.scope : address, resources));
  const Extraction& extraction = *outputs.extraction;
  Json json;
  json.begin_object().member("files", resources.size()).member("bytes", extraction.batches().total_bytes());
  return json.member("batches", extraction.batches().count())
      .member("renamed", extraction.renamed())
      .end_object()
      .take();
}

Reply extraction_paths(Session& session) { return to_json(TRY(planned_extraction(session))->paths()); }

Reply begin_batch(Session& session, uint32_t batch) {
  session.state<Outputs>().output = TRY(planned_extraction(session))->output(batch, batch + 1);
  return "null";
}

Reply begin_zip(Session& session) {
  Extraction& extraction = *TRY(planned_extraction(session));
  session.state<Outputs>().output = zip_output(extraction.output(0, extraction.batches().count()));
  return "null";
}

Reply begin_pack(Session& session, const PackOrder& order) {
  const auto seconds = static_cast<int64_t>(std::clamp(order.seconds_since_1970, 0.0, 1e12));
  PackRequest request{
      .options = {TRY(parse_format(order.format)), order.compress, order.password, order.module_id, seconds}};
  uint32_t base = ResourceId::kFiles;
  if (!order.base.empty()) {
    base = TRY(session.workspace.open_archive(TRY(session.workspace.resolve(order.base))));
    request.base = session.workspace.container(base).archive;
    for (uint32_t entry = 0; entry < request.base->size(); ++entry) {
      PackItem& item = request.items.emplace_back(PackItem{.original = entry});
      if (!session.documents.edits({base, entry}).empty()) TRY(set_content(session, item, {base, entry}));
    }
  }
  TRY(apply_changes(session, order, base, request.items));
  TRY(end_output(session));
  auto& outputs = session.state<Outputs>();
  outputs.output = TRY(erf_output(request));
  outputs.removals = session.workspace.removals();
  Json json;
  return json.begin_object()
      .member("files", request.items.size())
      .member("bytes", outputs.output->progress().total)
      .end_object()
      .take();
}

Result<Payload> next_chunk(Session& session) {
  Output* output = TRY(planned(session))->output.get();
  if (output == nullptr) return fail(ErrorKind::kInvalid, "no output has been begun");
  const std::optional<Chunk> chunk = TRY(output->next());
  const Output::Progress& progress = output->progress();
  Json json;
  json.begin_object().member("done", progress.done);
  if (!chunk)
    return Payload{json.member("files", progress.files).member("failures", progress.failures).end_object().take()};
  json.member("file", chunk->file).member("position", chunk->position);
  json.member("ends", chunk->ends_file).member_if_set("discards", chunk->discards_file);
  return Payload{.json = json.end_object().take(), .view = chunk->bytes};
}

Reply end_output(Session& session) {
  auto& outputs = session.state<Outputs>();
  outputs.output.reset();
  outputs.extraction.reset();
  return "null";
}

}  // namespace erfscope::api
