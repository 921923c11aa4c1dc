// Making the game's files of other programs' files.
#include "api/common.h"
#include "formats/gff/gff_json.h"
#include "formats/sheet/csv.h"
#include "formats/sheet/sheet_import.h"
#include "formats/sheet/workbook.h"
#include "formats/table/table_writer.h"
#include "formats/talk/talk_writer.h"
#include "formats/texture/texture_writer.h"
#include "game/making/dazip.h"
#include "game/making/new_files.h"
#include "shapes/table/table_export.h"
#include "text/res_name.h"
#include "workspace/locate.h"

namespace erfscope::api {

struct SheetOfTarget {
  ResourceId address;
  std::optional<std::string> sheet;       // it may be left out where only one makes a table
  std::optional<std::string> table_name;  // of the file to be, if that is not the sheet's
  std::optional<std::vector<SheetType>> types;
};

namespace {

using SheetsPtr = std::shared_ptr<const Worksheets>;

Result<SheetsPtr> read_sheets(Session& session, ResourceId resource) {
  Workspace& workspace = session.workspace;
  if (workspace.is_archive(resource)) {
    if (!locate_entry(workspace, resource, "xl/workbook.xml"))
      return fail(ErrorKind::kInvalid, "it is an archive, and no Excel workbook");
    const auto read_part = [&](std::string_view path) -> Result<Bytes> {
      return workspace.read(TRY(locate_entry(workspace, resource, path)));
    };
    return std::make_shared<Worksheets>(TRY(read_xlsx(read_part)));
  }
  const DocumentPtr document = TRY(session.documents.open(resource));
  if (document->worksheets) return document->worksheets;
  for (const Diagnostic& fault : document->diagnostics.all()) return fail(ErrorKind::kMalformed, fault.message);
  if (!document->text_page && !document->format.starts_with("2DA"))
    return fail(ErrorKind::kInvalid, "it is no CSV, 2DA or Excel workbook (", document->format, ")");
  auto sheets = std::make_shared<Worksheets>();
  sheets->push_back(document->table ? worksheet_of_2da(*document->table) : TRY(read_csv(document->text->content)));
  sheets->back().name = stem_of(document->name);
  return sheets;
}

Result<SheetsPtr> sheets_of(Session& session, ResourceId resource) {
  struct Kept {
    SheetsPtr sheets;
    uint64_t version = 0;
  };
  auto& kept = session.view_state<Kept>(resource);
  if (kept.version != session.workspace.content_version())
    kept = {TRY(within(read_sheets(session, resource), describe_place(session.workspace, resource))),
            session.workspace.content_version()};
  return kept.sheets;
}

// ExcelProcessor passes over a worksheet whose name begins with `_`.
bool makes_table(const Worksheets& all, const Worksheet& sheet) {
  return all.size() == 1 || (!sheet.rows.empty() && !sheet.name.starts_with('_'));
}

Result<const Worksheet*> chosen_sheet(const Worksheets& sheets, const std::optional<std::string>& name) {
  std::vector<const Worksheet*> fitting;
  std::vector<std::string> names;
  for (const Worksheet& sheet : sheets) {
    if (name ? equals_ignoring_case(sheet.name, *name) : makes_table(sheets, sheet)) fitting.push_back(&sheet);
    names.push_back(sheet.name);
  }
  if (fitting.size() == 1) return fitting[0];
  return fail(ErrorKind::kNotFound, name ? cat("there is no worksheet ", *name) : "choose a worksheet",
              ". There are: ", join(names, ", "));
}

ImportedSheet import_sheet(Session& session, const Worksheet& sheet, const SheetOfTarget& wanted) {
  const auto known = [&](uint32_t hash) {
    return known_column_type(session, wanted.table_name.value_or(sheet.name), hash).or_else([&] {
      return known_column_type(session, sheet.name, hash);
    });
  };
  return import_table(sheet, {wanted.types.value_or(std::vector<SheetType>()), known});
}

Status check_types(const ImportedSheet& sheet) {
  std::vector<std::string> untyped;
  std::vector<std::string> guesses;
  for (const SheetColumn& column : sheet.columns) {
    if (!column.type) untyped.push_back(column.name);
    guesses.push_back(enumerator_name(column.guess));
  }
  if (untyped.empty()) return {};
  return fail(ErrorKind::kInvalid, sheet.check().error().message(),
              ". Open the table that it belongs to beside it, or give the types in a row under the names. By their "
              "cells they may be ",
              join(guesses, ","));
}

}  // namespace

struct SheetName {
  std::string name;
  bool makes_table = false;
};

Result<std::vector<SheetName>> worksheets(Session& session, const Target& target) {
  const SheetsPtr sheets = TRY(sheets_of(session, target.address));
  std::vector<SheetName> names;
  for (const Worksheet& sheet : *sheets) names.push_back({sheet.name, makes_table(*sheets, sheet)});
  return names;
}
QUERY(worksheets);

struct SheetPreview {
  std::vector<SheetColumn> columns;
  size_t row_count = 0;
  std::vector<std::vector<std::string>> rows;  // the first few, without the comments
  std::vector<CellFault> faults;
  size_t fault_count = 0;
};

Result<SheetPreview> preview_sheet(Session& session, const SheetOfTarget& wanted) {
  constexpr size_t kRowsShown = 30;
  const SheetsPtr sheets = TRY(sheets_of(session, wanted.address));
  const ImportedSheet sheet = import_sheet(session, *TRY(chosen_sheet(*sheets, wanted.sheet)), wanted);
  SheetPreview preview{sheet.columns, sheet.grid.rows.size(), {}, sheet.faults, sheet.fault_count};
  for (const std::vector<Value>& row : sheet.grid.rows | std::views::take(kRowsShown)) {
    std::vector<std::string>& cells = preview.rows.emplace_back();
    for (const Value& cell : row) cells.push_back(to_preview(cell));
  }
  return preview;
}
QUERY(preview_sheet);

struct Importing {
  Spread<SheetOfTarget> source;
  ImportFormat to = ImportFormat::kGda;
  std::optional<TalkKind> talk_kind;
  std::optional<Pixels> pixels;
  std::optional<bool> mipmaps;
};

struct Imported {
  std::string name;
  Binary bytes;
  std::vector<std::string> notes;
};

static Result<Imported> import_as_table(Session& session, const Worksheet& worksheet, const Importing& wanted) {
  constexpr size_t kLongestName = 27;
  const bool is_talk = wanted.to == ImportFormat::kTlk;
  const ImportedSheet sheet = is_talk ? import_strings(worksheet) : import_sheet(session, worksheet, wanted.source);
  TRY(check_types(sheet));
  TRY(sheet.check());
  // A worksheet's name is no path.
  std::string stem = worksheet.name;
  std::ranges::replace_if(
      stem, [](char c) { return static_cast<uint8_t>(c) < ' ' || std::string_view("/\\:*?\"<>|").contains(c); }, '_');
  Imported imported{cat(stem, ".", enumerator_name(wanted.to))};
  imported.bytes.owned =
      TRY(is_talk ? write_talk_table(sheet.grid, wanted.talk_kind.value_or(TalkKind::kListed)) : write_gda(sheet.grid));
  TRY(check_reads_as(sheet.grid, {imported.name}, imported.bytes.owned));
  if (!is_talk && wanted.source.table_name.value_or(stem).size() > kLongestName)
    imported.notes.push_back(cat("its name has more than ", kLongestName, " characters, which is too long for an ERF"));
  return imported;
}

Result<Imported> import_file(Session& session, const Importing& wanted) {
  const ResourceId source = wanted.source.address;
  const std::string place = describe_place(session.workspace, source);
  const std::string stem(stem_of(session.workspace.name(source)));
  if (wanted.to == ImportFormat::kGff)
    return Imported{stem, {TRY(within(gff_from_json(TRY(text_of(session, source))), place))}};
  if (wanted.to == ImportFormat::kDds) {
    const Surface picture = TRY(within(picture_of(*TRY(session.documents.open(source))), place));
    WrittenTexture texture = TRY(write_dds(picture, {wanted.pixels, wanted.mipmaps.value_or(true)}));
    return Imported{stem + ".dds", {std::move(texture.bytes)}, std::move(texture.notes)};
  }
  const SheetsPtr sheets = TRY(sheets_of(session, source));
  const Worksheet& sheet = *TRY(within(chosen_sheet(*sheets, wanted.source.sheet), place));
  return within(import_as_table(session, sheet, wanted), place,
                sheet.name == stem ? "" : cat(": worksheet ", sheet.name));
}
QUERY(import_file);

// A worksheet as it was saved.
Result<FileContent> sheet_csv(Session& session, const SheetOfTarget& wanted) {
  const SheetsPtr sheets = TRY(sheets_of(session, wanted.address));
  return FileContent{{to_bytes(TRY(to_csv(as_grid(*TRY(chosen_sheet(*sheets, wanted.sheet))))))}};
}
QUERY(sheet_csv);

struct FolderPath {
  std::string folder;
};

Result<AddInForm> add_in_form(Session& session, const FolderPath& mod) { return dazip_form(session, mod.folder); }
QUERY(add_in_form);

struct NewDazip {
  uint32_t id = 0;  // for a hidden file, which the host removes when it has done with it
  std::string folder;
  AddInForm form;
  uint64_t seconds_since_1970 = 0;
};

// It is saved like any archive.
Result<ResourceId> new_dazip(Session& session, const NewDazip& wanted) {
  TRY(check_free_id(session.workspace, wanted.id));
  return assemble_dazip(session, wanted.id, wanted.folder, wanted.form,
                        static_cast<int64_t>(wanted.seconds_since_1970));
}
REPLAYED_QUERY(new_dazip);

}  // namespace erfscope::api
