// What is imported has to read back, and what is written again has to keep its tree.
#include "edit/field_change.h"
#include "formats/gff/gff_json.h"
#include "formats/registry.h"
#include "formats/sheet/csv.h"
#include "formats/sheet/sheet_import.h"
#include "formats/sheet/workbook.h"
#include "formats/table/table_writer.h"
#include "formats/talk/talk_writer.h"
#include "fuzz/exercise.h"
#include "shapes/tree/tree_export.h"

namespace erfscope::fuzz {
namespace {

void exercise_sheet(const Worksheet& sheet) {
  if (const ImportedSheet table = import_table(sheet, {}); table.check()) {
    if (const Result<Bytes> bytes = write_gda(table.grid))
      require(check_reads_as(table.grid, {"a.gda"}, *bytes).has_value(), "a GDA reads back", sheet.name);
  }
  const ImportedSheet strings = import_strings(sheet);
  for (const TalkKind kind : {TalkKind::kListed, TalkKind::kHuffman}) {
    const Result<Bytes> bytes = strings.check().and_then([&] { return write_talk_table(strings.grid, kind); });
    if (bytes)
      require(check_reads_as(strings.grid, {"a.tlk"}, *bytes).has_value(), "a talk table reads back", sheet.name);
  }
}

// The parts of a workbook, with a line `=path` before each.
Result<Bytes> part_of(std::string_view all, std::string_view path) {
  const size_t start = all.find(cat("=", path, "\n"));
  if (start == std::string_view::npos) return fail(ErrorKind::kNotFound, "no such part");
  all.remove_prefix(start + path.size() + 2);
  return to_bytes(all.substr(0, all.find("\n=")));
}

void exercise_patch(std::string_view text) {
  for (const char* json :
       {R"({"format": "GFF V3.2", "root": {"fields": [{"name": "L", "type": "list", "items": [{"fields": []}]}]}})",
        R"({"format": "GFF V4.0", "header": {"contentVersion": "V0.1"}, "root": {"type": "root", "fields": [
                               {"id": 1, "name": "L", "type": "generic[]", "items": [{"type": "node", "fields": []}]}]}})"}) {
    Draft draft(read_document("a", gff_from_json(json).value()));
    for (const PatchOperation& operation : read_patch(text).value_or(std::vector<PatchOperation>())) {
      if (draft.document()->bytes.size() < 100'000 && change_field(draft, operation.change, [] {}))
        require(draft.verify().has_value(), "a patched file reads back", operation.label);
    }
  }
}

}  // namespace

void exercise_import(const NamedFile& input) {
  const std::string text(TextFile(input.bytes).text());
  if (const Result<Worksheet> sheet = read_csv(text)) exercise_sheet(*sheet);
  for (const Result<Worksheets>& book :
       {read_xls(input.bytes), read_xlsx([&](std::string_view path) { return part_of(text, path); })}) {
    for (const Worksheet& sheet : book.value_or(Worksheets())) exercise_sheet(sheet);
  }
  exercise_patch(text);
  const DocumentPtr file = read_document("a", gff_from_json(text).value_or(input.bytes));
  if (!file->editor || !file->format.starts_with("GFF")) return;
  if (const Result<Bytes> again = tree_to_json(*file->tree, file->tree->root(), file->format).and_then(gff_from_json))
    require(read_document("a", *again)->editor != nullptr, "a file that is written again can be read", input.name);
}

}  // namespace erfscope::fuzz
