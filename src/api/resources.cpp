// One resource: what it is, its bytes and its exports.
#include "api/common.h"
#include "codec/hashes.h"
#include "filetypes/signatures.h"
#include "formats/naming/naming.h"
#include "formats/readable.h"
#include "formats/scene_export.h"
#include "formats/script/compiled_script.h"
#include "formats/sheet/worksheet.h"
#include "formats/table/table_writer.h"
#include "formats/text_writer.h"
#include "game/cards/card.h"
#include "shapes/scene/curves.h"
#include "shapes/table/table_export.h"
#include "shapes/tree/tree_export.h"
#include "text/res_name.h"

namespace erfscope::api {

enum class ExportFormat : uint8_t { kCsv, kPng, kGlb, kTxt, kJson, kXml, kNss };

namespace {

template <typename Kind>
std::vector<Kind> present(std::initializer_list<std::pair<Kind, bool>> candidates) {
  std::vector<Kind> kinds;
  for (const auto& [kind, is_present] : candidates) {
    if (is_present) kinds.push_back(kind);
  }
  return kinds;
}

// The best first.
std::vector<View> views_of(const Document& document) {
  const bool is_clip = document.curves && document.curves->is_clip();
  const bool draws = document.scene && document.scene->has_content();
  std::vector<View> views = present<View>({{View::kCard, has_card(document)},
                                           {View::kSummary, document.summary != nullptr},
                                           {View::kOutline, document.dialogue != nullptr},
                                           {View::kCurves, is_clip},
                                           {View::kModel, draws},
                                           {View::kTable, document.table != nullptr},
                                           {View::kImage, document.image != nullptr},
                                           {View::kCurves, document.curves && !is_clip},
                                           {View::kFields, document.tree != nullptr},
                                           {View::kModel, document.scene && !draws},
                                           {View::kText, static_cast<bool>(document.text)},
                                           {View::kListing, document.script && document.script->program()},
                                           {View::kHex, true}});
  const auto first = std::ranges::find(views, file_type_of(document.name).first_view);
  if (first != views.end() && (*first != View::kModel || draws)) std::rotate(views.begin(), first, first + 1);
  return views;
}

std::vector<ExportFormat> exports_of(const Document& document) {
  return present<ExportFormat>({{ExportFormat::kCsv, document.table != nullptr},
                                {ExportFormat::kPng, document.image != nullptr},
                                {ExportFormat::kGlb, document.scene != nullptr},
                                {ExportFormat::kNss, document.script != nullptr},
                                {ExportFormat::kTxt, has_plain_text(document)},
                                {ExportFormat::kJson, document.tree != nullptr},
                                {ExportFormat::kXml, document.tree != nullptr}});
}

std::vector<ImportFormat> imports_of(const Document& document) {
  const std::string extension = extension_of(document.name);
  const bool is_sheet = document.worksheets || (document.text && (extension == "csv" || extension == "tsv"));
  return present<ImportFormat>(
      {{ImportFormat::kGda, is_sheet || (document.table && document.format.starts_with("2DA"))},
       {ImportFormat::kTlk, is_sheet},
       {ImportFormat::kGff, document.text && extension == "json"},
       {ImportFormat::kDds, document.image && document.format != "DDS"}});
}

Result<Bytes> export_as(const Document& document, Lookup& lookup, ExportFormat to, std::vector<std::string>& missing) {
  switch (to) {
    case ExportFormat::kCsv: return to_bytes(TRY(to_csv(*document.table)));
    case ExportFormat::kPng: return encode_png(TRY(document.image->decode(0, 0)));
    case ExportFormat::kTxt: return to_bytes(TRY(to_plain_text(document, lookup)));
    case ExportFormat::kJson:
      return to_bytes(TRY(tree_to_json(*document.tree, document.tree->root(), document.format)));
    case ExportFormat::kXml: return to_bytes(TRY(tree_to_xml(*document.tree, document.tree->root(), document.format)));
    case ExportFormat::kNss:
      if (!document.script->program()) return Failure(document.script->program().error());
      return to_bytes(script::print_source(*document.script->program(), &lookup).text.content);
    case ExportFormat::kGlb: break;
  }
  ExportedScene exported = TRY(export_glb(document, lookup));
  for (const MissingPart& part : exported.scene.missing) missing.push_back(cat(part.name, " (", part.purpose, ")"));
  return std::move(exported.glb);
}

Failure cannot_export(const Document& document, std::string_view place, ExportFormat to) {
  const std::vector<Diagnostic> faults = document.diagnostics.all();
  const auto fault = std::ranges::find(faults, Severity::kError, &Diagnostic::severity);
  if (fault != faults.end()) return fail(ErrorKind::kMalformed, place, ": ", fault->message);
  if (to == ExportFormat::kGlb)
    return fail(ErrorKind::kInvalid, place, " (", document.format, ") has no geometry to export");
  std::vector<std::string> others;
  for (const ExportFormat other : exports_of(document)) others.push_back(enumerator_name(other));
  return fail(ErrorKind::kInvalid, place, " (", document.format, ") cannot be converted to ", enumerator_name(to),
              others.empty() ? "" : "; it can to ", join(others, ", "));
}

}  // namespace

// Of a file whose bytes are all that can be shown.
struct Guess {
  std::string_view by_name;
  std::string_view by_content;
  std::string_view opener;
};

struct Description {
  Spread<Named> resource;
  std::vector<Named> trail;          // the archives around it, the outermost first, and then itself
  std::vector<NamePart> name_parts;  // what its name means by BioWare's conventions
  bool archive = false;
  Flag is_embedded;  // in a field of the last but one of its trail
  uint64_t size = 0;
  std::string format;
  bool editable = false;  // its fields
  Flag has_editable_table;
  Flag has_editable_text;
  Flag is_talk_table;
  Flag is_gda;
  std::vector<std::string> sheets;
  bool takes_encoding = false;
  std::optional<std::string_view> encoding;  // if one has been chosen
  std::vector<Fact> facts;
  std::vector<Remark> diagnostics;
  std::vector<View> views;
  std::vector<ExportFormat> exports;
  std::vector<ImportFormat> imports;
  std::optional<Guess> guess;
  std::optional<Fault> error;  // why it cannot be read
};

Result<Description> describe(Session& session, const Target& target) {
  Workspace& workspace = session.workspace;
  const ResourceId resource = target.address;
  Description about{.resource = {named(workspace, resource)}, .size = workspace.size(resource)};
  for (ResourceId step = resource;; step = workspace.container(step.container).self) {
    about.trail.insert(about.trail.begin(), named(workspace, step));
    if (step.is_file()) break;
  }
  about.is_embedded = workspace.is_embedded(resource);
  about.name_parts = explain_name(file_name_of(workspace.name(resource)));
  for (NamePart& part : about.name_parts) {
    if (const auto line = part.talk_id ? session.strings().text(*part.talk_id, resource) : std::nullopt)
      append(part.meaning, " “", *line, "”");
  }

  // An archive is never loaded whole, not even a damaged one.
  if (workspace.is_archive(resource)) {
    const Result<uint32_t> opened = workspace.open_archive(resource);
    about.archive = opened.has_value();
    about.views = {View::kHex};
    if (opened) about.format = "Archive";
    if (!opened) about.error = fault_of(opened.error());
    return about;
  }
  const Result<DocumentPtr> opened = session.documents.open(resource);
  if (!opened) {
    about.error = fault_of(opened.error());
    if (opened.error().kind() == ErrorKind::kLimit) about.views = {View::kHex};
    return about;
  }
  const Document& document = **opened;
  about.format = document.format;
  about.editable = document.editor != nullptr;
  about.has_editable_table = can_write_table(document);
  about.has_editable_text = document.text && can_write_text(document);
  about.is_talk_table = document.talk != nullptr;
  about.is_gda = document.table && document.content_type == "G2DA";
  for (size_t at = 0; document.worksheets && at < document.worksheets->size(); ++at)
    about.sheets.push_back((*document.worksheets)[at].name);
  about.takes_encoding = document.takes_encoding;
  about.encoding = document.encoding.transform(name_of_code_page);
  about.facts = document.facts.all();
  about.diagnostics = remarks_of(document.diagnostics);
  about.views = views_of(document);
  about.exports = exports_of(document);
  about.imports = imports_of(document);
  if (about.views.size() == 1 && !document.bytes.empty()) {
    const FileType& named_type = file_type_of(document.name);
    const FileType* found = find_signature(document.bytes);
    about.guess = {named_type.title, found != nullptr ? found->format : "",
                   (found != nullptr ? *found : named_type).opener};
  }
  return about;
}
QUERY(describe);

Result<Named> name_and_location(Session& session, const Target& target) {
  return named(session.workspace, target.address);
}
QUERY(name_and_location);

struct BytesOfTarget {
  ResourceId address;
  uint64_t offset = 0;
  uint32_t count = 0;
};

Result<FileContent> read_bytes(Session& session, const BytesOfTarget& wanted) {
  // A large compressed entry keeps its checkpoints between pages.
  struct Stream {
    SourcePtr source;
    uint64_t revision = 0;
    uint64_t checked = 0;  // how much has been read in order
    uint32_t crc = 0;
  };
  const Workspace& workspace = session.workspace;
  const ResourceId resource = wanted.address;
  auto& stream = session.view_state<Stream>(resource);
  const auto read = [&]() -> Result<Bytes> {
    // Only a whole entry can be held against a ZIP's checksum.
    if (wanted.offset == 0 && wanted.count >= workspace.size(resource)) return workspace.read(resource);
    if (!stream.source || stream.revision != workspace.revision(resource))
      stream = {TRY(workspace.stream(resource)), workspace.revision(resource)};
    Bytes bytes = TRY(stream.source->read_up_to(wanted.offset, wanted.count));
    const Archive* archive = workspace.container(resource.container).archive.get();
    if (wanted.offset != stream.checked || workspace.stored_entry(resource) == nullptr || !archive->has_checksums())
      return bytes;
    stream.crc = crc32(bytes, stream.crc);
    stream.checked += bytes.size();
    if (stream.checked == stream.source->size()) TRY(archive->check_crc(resource.entry, stream.crc));
    return bytes;
  };
  return FileContent{{TRY(within(read(), describe_place(workspace, resource)))}};
}
QUERY(read_bytes);

// Before changed bytes go to the user. Outputs see to it themselves.
Status verify(Session& session, const Target& target) {
  return within(session.workspace.verify(target.address), describe_place(session.workspace, target.address));
}
QUERY(verify);

struct Conversion {
  ResourceId address;
  ExportFormat to = ExportFormat::kJson;
  Flag with_types;  // of a CSV
};

struct Converted {
  Binary bytes;
  std::vector<std::string> missing;  // the parts of a model that are not open
};

Result<Converted> convert(Session& session, const Conversion& wanted) {
  const DocumentPtr document = TRY(session.documents.open(wanted.address));
  const std::string place = describe_place(session.workspace, wanted.address);
  if (!std::ranges::contains(exports_of(*document), wanted.to)) return cannot_export(*document, place, wanted.to);
  if (wanted.with_types && wanted.to == ExportFormat::kCsv)
    return Converted{{to_bytes(TRY(to_csv(*document->table, true)))}};
  GameLookup lookup(session, wanted.address);
  Converted converted;
  converted.bytes.owned = TRY(within(export_as(*document, lookup, wanted.to, converted.missing), place));
  return converted;
}
QUERY(convert);

}  // namespace erfscope::api
