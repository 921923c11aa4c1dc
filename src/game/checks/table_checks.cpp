// Ids and columns of the merged tables.
#include "base/reflection.h"
#include "game/checks/checks.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

using Row = MergedTable::Row;

// Where ranges overlap, the narrower comes first.
constexpr std::string_view kRanges =
#include "id-ranges.tsv.inc"
    ;

std::string lacking(const Table& table, const Table& other) {
  std::vector<std::string> names;
  for (const Column& column : other.columns()) {
    if (!std::ranges::contains(table.columns(), column.hash, &Column::hash)) names.push_back(column.name);
  }
  return join(names, ", ");
}

// Empty if they agree in names, types and order.
std::string column_differences(const Table& table, const Table& model) {
  const std::string missing = lacking(table, model);
  const std::string extra = lacking(model, table);
  std::string text = cat(missing.empty() ? "" : "; it lacks ", missing, extra.empty() ? "" : "; it adds ", extra);
  std::vector<std::string> moved;
  for (size_t at = 0; at < table.columns().size(); ++at) {
    const Column& column = table.columns()[at];
    const auto theirs = std::ranges::find(model.columns(), column.hash, &Column::hash);
    if (theirs == model.columns().end()) continue;
    const bool is_in_place = at < model.columns().size() && model.columns()[at].hash == column.hash;
    if (!is_in_place) moved.push_back(column.name);
    if (theirs->type != column.type)
      append(text, "; ", column.name, " is ", enumerator_name(column.type), " and not ", enumerator_name(theirs->type));
  }
  if (!moved.empty() && missing.empty() && extra.empty())
    append(text, "; it has ", some_of(moved), " in another order");
  return text;
}

class TableCheck {
 public:
  TableCheck(GameFiles& game, const MergedTable& merged, Findings& findings)
      : game_(game), merged_(merged), findings_(findings) {}

  void run() {
    check_left_out();
    check_clashes();
    check_limit();
    check_ranges();
    check_columns();
  }

  void check_clashes() {
    std::set<int64_t> ids;
    for (const std::vector<Row>* rows : {&merged_.rows, &merged_.spare_rows}) {
      for (const Row& row : *rows) {
        if (!sheet(row).is_official) ids.insert(row.id);
      }
    }
    for (const int64_t id : ids) {
      std::vector<Row> rivals(merged_.rows_with(id).begin(), merged_.rows_with(id).end());
      for (const Row& spare : std::ranges::equal_range(merged_.spare_rows, id, {}, &Row::id)) {
        const auto is_namesake = [&](const Row& row) {
          return ResName(name(sheet(row))) == ResName(name(sheet(spare)));
        };
        if (std::ranges::none_of(rivals, is_namesake)) rivals.push_back(spare);
      }
      if (rivals.size() > 1) check_clash(rivals);
    }
  }

 private:
  const Sheet& sheet(const Row& row) const { return merged_.sheets[row.sheet]; }
  static std::string_view name(const Sheet& of) { return file_name_of(of.document->name); }
  Spot spot(const Row& row) const { return {.field = sheet(row).table().field_path(row.row, 0), .row = row.row}; }

  Finding& add(Severity severity, FindingKind kind, const Row& row, std::string text, std::string_view advice) {
    Finding& finding = add_problem(findings_, severity, kind, sheet(row).resource, std::move(text), advice);
    finding.spot = spot(row);
    finding.label = cat("row ", row.id);
    return finding;
  }

  void check_left_out() {
    for (const MergedTable::LeftOut& left : merged_.left_out) {
      if (left.lacks_id && !game_.resolver().standing(left.resource).is_official) {
        add_problem(findings_, Severity::kError, FindingKind::kNoIdColumn, left.resource,
                    cat(left.reason, " to ", merged_.prefix), "Make ID the first column.")
            .certainty = Certainty::kReported;
      } else if (!left.lacks_id) {
        findings_.skipped.push_back(cat("the rows of ", game_.workspace.path(left.resource), ": ", left.reason));
      }
    }
  }

  void check_clash(std::span<const Row> rivals) {
    const auto mine = std::ranges::find_if(rivals, [&](const Row& row) { return !sheet(row).is_official; });
    if (mine == rivals.end()) return;
    std::vector<std::string> others;
    std::vector<Related> related;
    const Row* closest = nullptr;
    for (const Row& row : rivals) {
      if (&row == &*mine || !game_.resolver().can_meet(sheet(*mine).resource, sheet(row).resource)) continue;
      if (closest == nullptr || (sheet(*closest).is_official && !sheet(row).is_official)) closest = &row;
      others.emplace_back(row.sheet == mine->sheet ? "another row of this file" : name(sheet(row)));
      related.push_back({sheet(row).resource, cat("row ", row.id), spot(row)});
    }
    if (closest == nullptr) return;
    const bool wins = mine == rivals.begin();
    const Ruling ruling = game_.tables().explain(merged_, rivals[0], wins ? *closest : *mine);
    const std::string outcome = ruling.is_known() ? cat(name(sheet(rivals[0])), " wins: ", ruling.text())
                                                  : cat("which one wins is undecided: ", ruling.statement());
    const std::string text =
        cat("id ", mine->id, " of ", merged_.prefix, " clashes with ", some_of(others), "; ", outcome);
    if (!sheet(*closest).is_official) {
      add(Severity::kError, FindingKind::kIdClash, *mine, text, "Give one of the rows another id.");
    } else if (wins) {
      add(Severity::kNote, FindingKind::kIdOverride, *mine, text,
          "That is fine if you mean to replace the game's row.");
    } else {
      add(Severity::kWarning, FindingKind::kIdOverride, *mine, text,
          "Give the row another id, or replace that file by name.");
    }
    findings_.found.back().related = std::move(related);
    findings_.found.back().certainty = ruling.certainty;
  }

  void check_limit() {
    const int64_t limit = highest_id(merged_.prefix);
    for (const Row& row : merged_.rows) {
      if (row.id <= limit || sheet(row).is_official) continue;
      add(Severity::kError, FindingKind::kIdTooHigh, row,
          cat("id ", row.id, " is above ", limit, ", the highest that works in ", merged_.prefix),
          cat("Choose a free id up to ", limit, "."))
          .certainty = Certainty::kReported;
    }
  }

  // One note for each sheet and range.
  void check_ranges() {
    std::vector<bool> claimed(merged_.rows.size());
    for (const std::string_view line : split(kRanges, '\n')) {
      const std::vector<std::string_view> cells = split(line, '\t');
      if (cells.size() < 4 || !merged_.prefix.starts_with(cells[0])) continue;
      const int64_t first = parse_signed(cells[1]).value_or(0);
      const int64_t last = parse_signed(cells[2]).value_or(0);
      std::vector<std::vector<const Row*>> inside(merged_.sheets.size());
      for (size_t at = 0; at < merged_.rows.size(); ++at) {
        const Row& row = merged_.rows[at];
        if (row.id < first || row.id > last || claimed[at] || sheet(row).is_official) continue;
        claimed[at] = true;
        inside[row.sheet].push_back(&row);
      }
      for (const std::vector<const Row*>& rows : inside) {
        if (rows.empty()) continue;
        const std::string ids = rows.size() == 1
                                    ? cat("id ", rows[0]->id, " is")
                                    : cat(rows.size(), " ids from ", rows[0]->id, " to ", rows.back()->id, " are");
        add(Severity::kNote, FindingKind::kIdRange, *rows[0],
            cat(ids, " in the range ", first, " to ", last, " of ", cells[3]),
            "Choose other ids if the table allows it, unless you mean to replace those rows.");
      }
    }
  }

  // Against the game's own sheet, or else the one that it would hide last.
  void check_columns() {
    const Sheet* model = nullptr;
    for (const Sheet& candidate : merged_.sheets) {
      if (!candidate.is_spare && (model == nullptr || candidate.is_official || !model->is_official)) model = &candidate;
    }
    for (const Sheet& fragment : merged_.sheets) {
      const std::string differences = fragment.is_official ? "" : column_differences(fragment.table(), model->table());
      if (differences.empty()) continue;
      Finding& finding = add_problem(findings_, Severity::kWarning, FindingKind::kColumnsDiffer, fragment.resource,
                                     cat("its columns differ from those of ", name(*model), differences),
                                     "Give all fragments of a table the same columns, in the same order.");
      finding.related = {{model->resource, "its columns"}};
      finding.certainty = Certainty::kReported;
    }
  }

  GameFiles& game_;
  const MergedTable& merged_;
  Findings& findings_;
};

// A file can join several tables, and has the same fault in each.
void drop_repeats(Findings& findings, size_t first) {
  std::set<std::tuple<FindingKind, uint64_t, std::optional<uint32_t>>> seen;
  const auto is_repeat = [&](const Finding& finding) {
    return finding.kind != FindingKind::kIdRange &&
           !seen.emplace(finding.kind, finding.resource.key(), finding.spot.row).second;
  };
  const auto repeats = std::ranges::remove_if(std::span(findings.found).subspan(first), is_repeat);
  findings.found.resize(findings.found.size() - repeats.size());
}

bool is_read_by_exact_name(std::string_view name) {
  return name.starts_with("var_") || name.starts_with("statecnt_") || name.starts_with("aip_") ||
         name.starts_with("res_");
}

// Mods bring tables of their own, and the game's list may not be open. Files that begin alike may well be one table.
void check_unknown_tables(GameFiles& game, const Tables::Files& files, Findings& findings) {
  Tables& tables = game.tables();
  const auto is_official = [&](ResourceId copy) { return game.resolver().standing(copy).is_official; };
  std::vector<std::string> unknown;
  std::map<std::string, size_t> guessed;
  for (const auto& [name, copies] : files) {
    if (std::ranges::any_of(copies, is_official) || is_read_by_exact_name(name) || !tables.prefixes_of(name).empty())
      continue;
    if (game.resolver().layout().has_base_game()) {
      add_problem(findings, Severity::kNote, FindingKind::kUnknownTable, copies[0],
                  "its name begins like no table of the m2da_ lists, so it joins none",
                  "Begin its name with the table's prefix, unless something reads it by this very name.");
      continue;
    }
    unknown.push_back(name);
    if (name.contains('_')) ++guessed[name.substr(0, name.rfind('_') + 1)];
  }
  if (!unknown.empty()) {
    findings.skipped.push_back(cat(some_of(unknown), ": no known table begins so, so it is not known which ids ",
                                   "could clash. Open the game's folder too"));
  }
  for (const auto& [prefix, count] : guessed) {
    const size_t first = findings.found.size();
    if (count > 1) TableCheck(game, tables.table(prefix), findings).check_clashes();
    for (Finding& finding : std::span(findings.found).subspan(first)) {
      finding.text.insert(0, "if these files are one table: ");
      finding.severity = std::min(finding.severity, std::optional(Severity::kWarning));
      finding.certainty = Certainty::kUnknown;
    }
  }
}

}  // namespace

void check_tables(GameFiles& game, Findings& findings) {
  Tables& tables = game.tables();
  const Tables::Files files = tables.files();
  // The game's own sheets are read only where a mod adds to them.
  std::set<std::string> modded;
  for (const auto& [name, copies] : files) {
    if (game.resolver().standing(copies[0]).is_official) continue;
    for (std::string& prefix : tables.prefixes_of(name)) modded.insert(std::move(prefix));
  }
  const size_t first = findings.found.size();
  for (const std::string& prefix : modded) TableCheck(game, tables.table(prefix), findings).run();
  check_unknown_tables(game, files, findings);
  drop_repeats(findings, first);
}

}  // namespace erfscope
