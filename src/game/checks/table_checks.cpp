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

class TableCheck {
 public:
  TableCheck(const MergedTable& merged, std::vector<Finding>& found) : merged_(merged), found_(found) {}

  void run() {
    for (size_t at = 0; at < merged_.rows.size();) {
      const std::span<const Row> rivals = merged_.rows_with(merged_.rows[at].id);
      check_clash(rivals);
      at += rivals.size();
    }
    check_limit();
    check_ranges();
    check_columns();
  }

 private:
  const Sheet& sheet(const Row& row) const { return merged_.sheets[row.sheet]; }
  std::string_view name(const Sheet& of) const { return file_name_of(of.document->name); }
  Spot spot(const Row& row) const { return {.field = sheet(row).table().field_path(row.row, 0), .row = row.row}; }

  Finding& add(Severity severity, FindingKind kind, const Row& row, std::string text, std::string_view advice) {
    Finding& finding = found_.emplace_back(problem(severity, kind, sheet(row).resource, std::move(text), advice));
    finding.spot = spot(row);
    finding.label = cat("row ", row.id);
    return finding;
  }

  void check_clash(std::span<const Row> rivals) {
    const auto mine = std::ranges::find_if(rivals, [&](const Row& row) { return !sheet(row).is_base_game; });
    if (mine == rivals.end()) return;
    std::vector<std::string> others;
    std::vector<Related> related;
    bool is_between_mods = false;
    for (const Row& row : rivals) {
      if (&row == &*mine || !can_meet(sheet(*mine).placement, sheet(row).placement)) continue;
      is_between_mods |= !sheet(row).is_base_game;
      if (others.size() < 5)
        others.emplace_back(row.sheet == mine->sheet ? "another row of this file" : name(sheet(row)));
      related.push_back({sheet(row).resource, cat("row ", row.id), spot(row)});
    }
    if (others.empty()) return;
    const std::optional<std::string> rule = merged_.rule(rivals);
    const std::string outcome =
        rule ? cat(name(sheet(rivals[0])), " wins, since ", *rule) : "which one wins is undecided";
    const std::string text =
        cat("id ", mine->id, " of ", merged_.prefix, " clashes with ", join(others, ", "), "; ", outcome);
    Finding& finding =
        is_between_mods ? add(Severity::kError, FindingKind::kIdClash, *mine, text, "Give one of the rows another id.")
                        : add(Severity::kNote, FindingKind::kIdOverride, *mine, text,
                              "That is fine if you mean to replace the game's row.");
    finding.related = std::move(related);
  }

  void check_limit() {
    const bool is_wide = merged_.prefix.starts_with("apr_") || merged_.prefix.starts_with("placeable_types");
    if (!is_wide && !is_variation_table(merged_.prefix)) return;
    const int64_t limit = is_wide ? UINT16_MAX : UINT8_MAX;
    for (const Row& row : merged_.rows) {
      if (row.id <= limit || sheet(row).is_base_game) continue;
      add(Severity::kError, FindingKind::kIdTooHigh, row,
          cat("id ", row.id, " is above ", limit, ", the highest that works in ", merged_.prefix),
          cat("Choose a free id up to ", limit, "."));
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
        if (row.id < first || row.id > last || claimed[at] || sheet(row).is_base_game) continue;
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

  static std::string lacking(const Table& table, const Table& other) {
    std::vector<std::string> names;
    for (const Column& column : other.columns()) {
      if (!std::ranges::contains(table.columns(), column.hash, &Column::hash)) names.push_back(column.name);
    }
    return join(names, ", ");
  }

  // Against the game's own sheet, or else the one that it would hide last.
  void check_columns() {
    const auto base = std::ranges::find_if(merged_.sheets, &Sheet::is_base_game);
    for (const Sheet& fragment : merged_.sheets) {
      const Sheet& model = base != merged_.sheets.end() ? *base : merged_.sheets.back();
      const std::string missing = lacking(fragment.table(), model.table());
      const std::string extra = lacking(model.table(), fragment.table());
      if (fragment.is_base_game || (missing.empty() && extra.empty())) continue;
      const std::string text =
          cat("its columns differ from those of ", name(model), missing.empty() ? "" : "; it lacks ", missing,
              extra.empty() ? "" : "; it adds ", extra);
      found_.push_back(problem(Severity::kWarning, FindingKind::kColumnsDiffer, fragment.resource, text,
                               "Give all fragments of a table the same columns."));
      found_.back().related = {{model.resource, "its columns"}};
    }
  }

  const MergedTable& merged_;
  std::vector<Finding>& found_;
};

}  // namespace

void check_tables(GameRules& rules, std::vector<Finding>& found) {
  for (const std::string& prefix : rules.tables().prefixes()) TableCheck(rules.tables().table(prefix), found).run();
}

}  // namespace erfscope
