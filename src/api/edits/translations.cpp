// A talk table beside one in another language.
#include "api/common.h"
#include "edit/table_edit.h"
#include "formats/sheet/csv.h"
#include "formats/sheet/sheet_import.h"
#include "formats/talk/talk_writer.h"
#include "shapes/table/table_export.h"

namespace erfscope::api {

struct Pairs {
  Spread<TargetAndSource> tables;  // the source is what is translated from
  bool missing_only = false;
};

namespace {

struct PairedIds {
  DocumentPtr own;
  DocumentPtr source;
  std::vector<uint32_t> all;
  std::vector<uint32_t> missing;  // the source has a text, and the table has none
};

Result<const PairedIds*> pair_ids(Session& session, const TargetAndSource& tables) {
  const DocumentPtr own = TRY(session.documents.open(tables.address));
  const DocumentPtr source = TRY(session.documents.open(tables.source));
  if (!own->talk || !source->talk) return is_not(own->talk ? *source : *own, "a talk table");
  auto& paired = session.view_state<PairedIds>(tables.address);
  if (paired.own == own && paired.source == source) return &paired;
  std::set<uint32_t> ids;
  paired = {own, source};
  for (uint32_t row = 0; row < own->talk->row_count(); ++row) ids.insert(own->talk->id_at(row));
  for (uint32_t row = 0; row < source->talk->row_count(); ++row) {
    const uint32_t id = source->talk->id_at(row);
    ids.insert(id);
    if (own->talk->text(id).value_or("").empty() && !source->talk->text_at(row).empty()) paired.missing.push_back(id);
  }
  paired.all.assign(ids.begin(), ids.end());
  return &paired;
}

Status merge_into(Session& session, ResourceId table, const Grid& strings) {
  const DocumentPtr document = TRY(session.documents.open(table));
  if (!document->talk) return is_not(*document, "a talk table");
  TableEdit edit = TRY(TableEdit::begin(document));
  edit.merge_strings(strings);
  return session.changes.rewrite(table, TRY(edit.finish()));
}

}  // namespace

// The other talk tables that are open, those of the same name first.
Result<std::vector<Named>> translation_sources(Session& session, const Target& target) {
  const std::string base = parse_talk_name(session.workspace.name(target.address)).base;
  std::vector<Named> sources;
  for (const ResourceId table : session.names.with_extension("tlk")) {
    if (table != target.address) sources.push_back(named(session.workspace, table));
  }
  std::ranges::stable_partition(sources, [&](const Named& table) { return parse_talk_name(table.name).base == base; });
  return sources;
}
QUERY(translation_sources);

struct RowsOfPairs {
  Spread<Pairs> pairs;
  Spread<Span> span;
};

struct StringPair {
  uint32_t id = 0;
  std::optional<std::string> text;
  std::optional<std::string> source;
  Flag missing;
};

struct PairPage {
  size_t count = 0;
  size_t missing = 0;
  std::vector<StringPair> rows;
};

Result<PairPage> string_pairs(Session& session, const RowsOfPairs& wanted) {
  const PairedIds& paired = *TRY(pair_ids(session, wanted.pairs.tables));
  const std::vector<uint32_t>& ids = wanted.pairs.missing_only ? paired.missing : paired.all;
  PairPage page{ids.size(), paired.missing.size()};
  for (const uint32_t row : wanted.span.within(ids.size())) {
    const uint32_t id = ids[row];
    page.rows.push_back({id, paired.own->talk->text(id), paired.source->talk->text(id),
                         std::ranges::binary_search(paired.missing, id)});
  }
  return page;
}
QUERY(string_pairs);

// For a translator, who fills in Text.
Result<FileContent> pairs_csv(Session& session, const Pairs& pairs) {
  const PairedIds& paired = *TRY(pair_ids(session, pairs.tables));
  Grid grid({{"ID"}, {"Original"}, {"Text"}});
  for (const uint32_t id : pairs.missing_only ? paired.missing : paired.all)
    grid.rows.push_back(
        {int64_t{id}, paired.source->talk->text(id).value_or(""), paired.own->talk->text(id).value_or("")});
  return FileContent{{to_bytes(TRY(to_csv(grid)))}};
}
QUERY(pairs_csv);

struct StringOfTarget {
  Spread<TextInTarget> target;
  uint32_t id = 0;
};

Status set_string(Session& session, const StringOfTarget& wanted) {
  Grid one = empty_talk_grid();
  one.rows = {{TRY(parse_cell(one.headings[0], cat(wanted.id))), wanted.target.text}};
  return merge_into(session, wanted.target.address, one);
}
REPLAYED_QUERY(set_string);

// From a CSV. A row without text has not been translated yet, and is passed over. It answers with the number of the
// others.
Result<size_t> import_translation(Session& session, const TargetAndSource& both) {
  const std::string name(session.workspace.name(both.source));
  ImportedSheet sheet = import_strings(TRY(within(read_csv(TRY(text_of(session, both.source))), name)));
  TRY(within(sheet.check(), name));
  std::erase_if(sheet.grid.rows, [](const std::vector<Value>& row) { return to_text(row[1]).empty(); });
  TRY(merge_into(session, both.address, sheet.grid));
  return sheet.grid.rows.size();
}
REPLAYED_QUERY(import_translation);

}  // namespace erfscope::api
