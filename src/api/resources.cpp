#include "api/resources.h"

#include "formats/naming/naming.h"
#include "formats/readable.h"
#include "formats/scene_export.h"
#include "shapes/scene/curves.h"
#include "shapes/table/table_export.h"
#include "shapes/tree/tree_export.h"
#include "text/res_name.h"

namespace erfscope::api {
namespace {

using Names = std::vector<std::string_view>;

Names present(std::initializer_list<std::pair<std::string_view, bool>> candidates) {
  Names names;
  for (const auto& [name, is_present] : candidates) {
    if (is_present) names.push_back(name);
  }
  return names;
}

Names views_of(const Document& document) {
  const bool is_clip = document.curves && document.curves->is_clip();
  const bool draws = document.scene && document.scene->has_content();
  return present({{"summary", document.summary != nullptr},
                  {"outline", document.dialogue != nullptr},
                  {"curves", is_clip},
                  {"model", draws},
                  {"table", document.table != nullptr},
                  {"image", document.image != nullptr},
                  {"curves", document.curves && !is_clip},
                  {"fields", document.tree != nullptr},
                  {"model", document.scene && !draws},
                  {"text", document.text.has_value()},
                  {"hex", true}});
}

Names exports_of(const Document& document) {
  return present({{"csv", document.table != nullptr},
                  {"png", document.image != nullptr},
                  {"glb", document.scene != nullptr},
                  {"txt", has_plain_text(document)},
                  {"json", document.tree != nullptr},
                  {"xml", document.tree != nullptr}});
}

void write_document(Json& json, const Document& document) {
  json.member("size", document.bytes.size())
      .member("format", document.format)
      .member("editable", document.editor != nullptr);
  json.member("facts", document.facts.all()).member("diagnostics", document.diagnostics.all());
  json.member("views", views_of(document)).member("exports", exports_of(document));
}

// The resource and each archive around it, the outermost first.
void write_trail(Json& json, const Workspace& workspace, ResourceId resource) {
  if (!resource.is_file()) write_trail(json, workspace, workspace.container(resource.container).self);
  write_resource(json.begin_object(), workspace, resource);
  json.end_object();
}

Result<Bytes> export_as(const Document& document, Lookup& lookup, std::string_view to,
                        std::vector<std::string>& missing) {
  if (to == "json") return to_bytes(TRY(tree_to_json(*document.tree, document.tree->root(), document.format)));
  if (to == "xml") return to_bytes(TRY(tree_to_xml(*document.tree, document.tree->root(), document.format)));
  if (to == "png") return encode_png(TRY(document.image->decode(0, 0)));
  if (to == "txt") return to_bytes(TRY(to_plain_text(document, lookup)));
  if (to == "csv") return to_bytes(TRY(to_csv(*document.table)));
  ExportedScene exported = TRY(export_glb(document, lookup));
  for (const MissingPart& part : exported.scene.missing) missing.push_back(cat(part.name, " (", part.purpose, ")"));
  return std::move(exported.glb);
}

}  // namespace

Reply describe(Session& session, const std::string& address) {
  Workspace& workspace = session.workspace;
  const ResourceId resource = TRY(workspace.resolve(address));
  Json json;
  write_resource(json.begin_object(), workspace, resource);
  write_trail(json.key("trail").begin_array(), workspace, resource);
  json.end_array().key("nameParts").begin_array();
  for (NamePart& part : explain_name(file_name_of(workspace.name(resource)))) {
    if (const auto line = part.talk_id ? session.talk.text(*part.talk_id) : std::nullopt)
      append(part.meaning, " “", *line, "”");
    json.value(part);
  }
  json.end_array();

  const std::optional<uint32_t> container = workspace.container_id(resource);
  const bool is_archive = container ? workspace.container(*container).archive != nullptr
                                    : workspace.is_archive(resource) && workspace.open_archive(resource);
  json.member("archive", is_archive);
  // An archive is never loaded whole, not even a damaged one.
  const Result<DocumentPtr> document =
      is_archive || workspace.is_archive(resource) ? nullptr : session.documents.open(resource);
  if (document && *document) {
    write_document(json, **document);
    return json.end_object().take();
  }
  if (!document) json.member("error", document.error());
  if (document && !is_archive) json.member("error", workspace.open_archive(resource).error());
  const bool has_bytes = document || document.error().kind() == ErrorKind::kLimit;
  json.member("size", workspace.size(resource)).member("format", is_archive ? "Archive" : "").member("editable", false);
  json.member("facts", Names()).member("diagnostics", Names()).member("views", present({{"hex", has_bytes}}));
  return json.member("exports", Names()).end_object().take();
}

Result<Payload> read_bytes(Session& session, const std::string& address, double offset, uint32_t count) {
  // A large compressed entry keeps its checkpoints between pages.
  struct Stream {
    SourcePtr source;
    uint64_t edit_version = 0;
  };
  const ResourceId resource = TRY(session.workspace.resolve(address));
  auto& stream = session.view_state<Stream>(resource);
  const auto read = [&]() -> Result<Bytes> {
    // Only a whole entry can be held against a ZIP's checksum.
    const bool is_whole = offset == 0 && count >= session.workspace.size(resource);
    if (is_whole && session.documents.edits(resource).empty()) return session.workspace.read(resource);
    if (!stream.source || stream.edit_version != session.documents.edit_version()) {
      stream = {TRY(session.documents.stream(resource)), session.documents.edit_version()};
    }
    return stream.source->read_up_to(static_cast<uint64_t>(offset), count);
  };
  return Payload{.bytes = TRY(within(read(), describe_place(session.workspace, resource)))};
}

Result<Payload> convert(Session& session, const std::string& address, const std::string& to) {
  const auto [resource, document] = TRY(session.open(address));
  const std::string place = describe_place(session.workspace, resource);
  const Names exports = exports_of(*document);
  if (!std::ranges::contains(exports, to)) {
    const std::vector<Diagnostic> faults = document->diagnostics.all();
    const auto fault = std::ranges::find(faults, Severity::kError, &Diagnostic::severity);
    if (fault != faults.end()) return fail(ErrorKind::kMalformed, place, ": ", fault->message);
    if (to == "glb") return fail(ErrorKind::kInvalid, place, " (", document->format, ") has no geometry to export");
    return fail(ErrorKind::kInvalid, place, " (", document->format, ") cannot be converted to ", to,
                exports.empty() ? "" : "; it can to ", join({exports.begin(), exports.end()}, ", "));
  }
  NearestLookup lookup(session, resource);
  std::vector<std::string> missing;
  Bytes bytes = TRY(within(export_as(*document, lookup, to, missing), place));
  return Payload{to_json(missing), std::move(bytes)};
}

}  // namespace erfscope::api
