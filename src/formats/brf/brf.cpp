#include "formats/brf/brf.h"

#include <array>

#include "filetypes/signatures.h"
#include "formats/brf/brf_records.h"
#include "formats/brf/brf_scene.h"
#include "formats/layout/tally.h"
#include "text/fixed_text.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr std::string_view kLayouts =
#include "brf-layout.txt.inc"
    ;

constexpr uint32_t kLongestTag = 32;

const Layouts& layouts() {
  static const Layouts kAll(kLayouts);
  return kAll;
}

// The layout of what follows the next tag.
Result<const RecordLayout*> read_tag(Reader& in) {
  const uint64_t start = in.position();
  const uint32_t size = TRY(in.u32());
  if (size > kLongestTag) return malformed_at(start, "a collection's tag cannot have ", counted(size, "byte"));
  const std::string tag = TRY(read_fixed_text(in, size));
  const RecordLayout* layout = tag.size() == size ? layouts().find(cat("File.", trim(tag))) : nullptr;
  if (layout == nullptr) return malformed_at(start, "unknown collection \"", tag, "\"");
  return layout;
}

bool begins_with_tag(const Document& document) {
  // Every file of no other format comes by, so most are turned away before a message is made.
  if (document.bytes.size() < 4 || load<uint32_t>(document.bytes) > kLongestTag) return false;
  Reader in(document.bytes);
  return read_tag(in).has_value();
}

Status read_collections(Document& document, RecordTree& tree, Cells& collections) {
  Reader in(document.bytes);
  while (in.remaining() > 0) {
    const Result<const RecordLayout*> layout = read_tag(in);
    if (!layout) return Failure(layout.error().within("the rest of the file cannot be read"));
    if ((*layout)->members.empty()) {
      if (in.remaining() > 0) {
        document.diagnostics.add(Severity::kNote, malformed_at(in.position(), "the game ignores the ",
                                                               counted(in.remaining(), "byte"), " after \"end\"")
                                                      .error());
      }
      return {};
    }
    Cells read;
    const Status status = tree.records().read(**layout, in, read);
    collections.push_back(read[0]);
    TRY(Status(status));
    if (read[0].name != "version") continue;
    tree.records().set_globals(read);
    document.format = tree.records().number_at(read[0].data.offset, 4) == 0 ? "BRF" : "BRF (Warband)";
  }
  return malformed_at(in.position(), "the \"end\" collection is missing, so the game will crash on loading this file");
}

void add_shape_kinds(Tally& kinds, const Field& shape) {
  if (shape["kind"]) kinds.add(to_preview(shape["kind"].value()));
  for (const Field part : shape["parts"]) add_shape_kinds(kinds, part);
}

void add_facts(Facts& facts, const std::vector<BrfRecord>& records) {
  // In the order of BrfKind.
  static constexpr std::array kLabels = {
      "meshes", "textures", "shaders", "materials", "skeletons", "skeleton animations", "bodies"};
  for (size_t kind = 0; kind < kLabels.size(); ++kind) {
    facts.add_count(kLabels[kind], std::ranges::count(records, static_cast<BrfKind>(kind), &BrfRecord::kind));
  }
  for (const char* list : {"positions", "corners", "faces"}) {
    uint64_t count = 0;
    for (const BrfRecord& record : records) count += record.kind == BrfKind::kMesh ? record.field[list].size() : 0;
    facts.add_count(list, count);
  }
  Tally kinds;
  for (const BrfRecord& record : records) add_shape_kinds(kinds, record.field["shape"]);
  if (!kinds.empty()) facts.add("shape kinds", kinds.text());
}

void add_references(Document& document, const BrfRecord& record) {
  static constexpr std::array<std::array<const char*, 2>, 5> kSlots = {{{"diffuseA", "diffuse map"},
                                                                        {"diffuseB", "second diffuse map"},
                                                                        {"bump", "normal map"},
                                                                        {"environment", "environment map"},
                                                                        {"specularMap", "specular map"}}};
  const auto add = [&](std::string file, const char* slot, const char* purpose) {
    if (!file.empty()) document.references.push_back({std::move(file), purpose, cat(record.path, "/", slot)});
  };
  if (record.kind == BrfKind::kTexture) {
    const std::string file = texture_file(record.field["name"]);
    const bool has_frames = (record.field["flags"].integer().value_or(0) & 0xF00'0000) != 0;
    add(has_frames ? cat(stem_of(file), "_0.dds") : file, "name", "texture");
  }
  if (const std::string material = record.field["material"].text(); record.kind == BrfKind::kMesh && !material.empty())
    document.references.push_back({material, "material", cat(record.path, "/material"), true});
  if (record.kind != BrfKind::kMaterial) return;
  document.records.push_back({record.name, "material", record.path});
  for (const auto& [slot, purpose] : kSlots) add(texture_file(record.field[slot]), slot, purpose);
}

Status read_brf(Document& document) {
  if (!begins_with_tag(document)) return fail(ErrorKind::kUnsupported, "not a BRF: ", describe_start(document.bytes));
  document.format = "BRF";
  const auto tree = std::make_shared<RecordTree>(document.bytes, layouts());
  Cells collections;
  Status status = read_collections(document, *tree, collections);
  tree->set_root("BRF", collections);
  document.tree = tree;

  std::vector<BrfRecord> records = brf_records(*tree);
  add_facts(document.facts, records);
  for (const BrfRecord& record : records) add_references(document, record);
  document.table = brf_table(std::move(records));
  document.scene = brf_scene(tree);
  if (document.scene->records().empty()) document.scene = nothing_to_draw("it has no mesh, body or skeleton to draw");
  return status;
}

}  // namespace

const Format kBrfFormat = {[](const Document& document) {
                             return document.format.empty() &&
                                    (begins_with_tag(document) || extension_of(document.name) == "brf");
                           },
                           read_brf};

}  // namespace erfscope
