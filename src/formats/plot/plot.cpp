#include "formats/plot/plot.h"

#include "base/text_budget.h"
#include "formats/gff/gff.h"
#include "shapes/table/built_table.h"

namespace erfscope {
namespace {

constexpr uint32_t kNone = 0xFFFF'FFFF;
constexpr uint32_t kPlots = 13016, kParent = 13017, kReward = 13003, kEndsPlot = 13005, kRewardRepeats = 13006;
constexpr uint32_t kStoredFlags = 128, kFirstComputedFlag = 256;

constexpr uint32_t kTextInRow = 200;  // its paths, about

struct Labels {
  uint32_t guid, name, script, first_bits, flags, computed_flags, flag_number, flag_name, journal;
};
constexpr Labels kOrigins = {.guid = 13007,
                             .name = 13008,
                             .script = 13009,
                             .first_bits = 13011,
                             .flags = 13000,
                             .computed_flags = kNone,
                             .flag_number = 13001,
                             .flag_name = 13002,
                             .journal = 13004};
constexpr Labels kSequel = {.guid = 13000,
                            .name = 13001,
                            .script = 13002,
                            .first_bits = 13050,
                            .flags = 13300,
                            .computed_flags = 13501,
                            .flag_number = 13200,
                            .flag_name = kNone,
                            .journal = 13303};

bool is_sequel(const Document& document) { return is_gff4(document, "PLOT"); }

Result<Plot> read_plot(const PlacedField& field, const Labels& labels, TextBudget& budget) {
  Plot plot = {field[labels.guid].text(), {}, field};
  TRY(budget.spend(plot.guid.size()));
  for (const uint32_t label : {labels.flags, labels.computed_flags}) {
    for (const PlacedField& flag : field[label]) {
      TRY(budget.spend(kTextInRow + flag[labels.flag_name].text().size() + flag[labels.journal].text().size()));
      const auto number = flag.size() > 0 ? flag[labels.flag_number].integer() : flag.integer();
      if (number) plot.flags.push_back({static_cast<uint32_t>(*number), flag[labels.flag_name].text(), flag});
    }
  }
  return plot;
}

Result<std::vector<Plot>> read_all(const Document& document) {
  std::vector<Plot> plots;
  TextBudget budget(document.bytes.size());
  if (is_sequel(document)) plots.push_back(TRY(read_plot(PlacedField(*document.tree), kSequel, budget)));
  if (!is_gff4(document, "PLTS")) return plots;
  for (const PlacedField& plot : PlacedField(*document.tree)[kPlots])
    plots.push_back(TRY(read_plot(plot, kOrigins, budget)));
  return plots;
}

void add_flag(BuiltTable& table, const Plot& plot, const Plot::Flag& flag, const Labels& labels) {
  const auto add_number = [&](uint32_t label) {
    const PlacedField field = flag.field[label];
    table.add(field.integer() ? field.value() : Value(), field.path());
  };
  table.add(uint64_t{flag.number}, flag.field[labels.flag_number].path());
  table.add(flag.name, flag.field[labels.flag_name].path());
  table.add(flag.number >= kFirstComputedFlag ? "computed" : "stored");
  const auto bits =
      flag.number < kStoredFlags ? plot.field[labels.first_bits + (flag.number / 32)].integer() : std::nullopt;
  table.add(bits ? Value((*bits >> (flag.number % 32)) & 1) : Value());
  const PlacedField journal = flag.field[labels.journal];
  table.add(journal.talk_id() ? Value(uint64_t{*journal.talk_id()}) : Value(), journal.at(0).path());
  table.add(journal.value(), journal.at(1).path());
  for (const uint32_t label : {kEndsPlot, kReward, kRewardRepeats}) add_number(label);
}

void add_facts(Facts& facts, const Plot& plot, const Labels& labels) {
  const auto add = [&facts](std::string_view label, std::string text) {
    if (!text.empty()) facts.add(label, std::move(text));
  };
  const Field name = plot.field[labels.name];
  add("name", name.text());
  add("name id", name.talk_id() ? cat(*name.talk_id()) : "");
  add("guid", plot.guid);
  add("script", plot.field[labels.script].text());
  add("parent", plot.field[kParent].text());
}

// The usual names of these labels are those of Origins.
void name_sequel_fields(Document& document) {
  describe_gff4_field(document, kSequel.guid, "PLOT_GUID", Role::kPlain);
  describe_gff4_field(document, kSequel.name, "PLOT_NAME", Role::kPlain);
  describe_gff4_field(document, kSequel.script, "PLOT_SCRIPT", Role::kResource);
}

Status read_plots(Document& document) {
  if (is_sequel(document)) name_sequel_fields(document);
  const Labels& labels = is_sequel(document) ? kSequel : kOrigins;
  const std::vector<Plot> plots = TRY(within(read_all(document), "not shown as a plot"));
  if (plots.empty()) return fail(ErrorKind::kMalformed, "not shown as a plot: it lists none in field ", kPlots);

  std::vector<Column> columns = {
      {"Flag", ColumnType::kInt, Role::kPlain, "The number that scripts and conversations use."},
      {"Name", ColumnType::kString},
      {"Kind", ColumnType::kString, Role::kPlain,
       "A stored flag is kept in the save. The plot's script works out a computed one."},
      {"StartsSet", ColumnType::kBool, Role::kPlain, "Whether the flag is set in a new game."},
      {"JournalID", ColumnType::kInt, Role::kTalkId, "The string id of the journal entry that setting the flag shows."},
      {"InlineJournal", ColumnType::kString, Role::kPlain,
       "Text in the plot itself. It hides the talk table's in every language."},
      {"EndsPlot", ColumnType::kBool},
      {"Reward", ColumnType::kInt, Role::kPlain, "A row of the rewards table."},
      {"RewardRepeats", ColumnType::kBool}};
  if (plots.size() > 1) columns.push_back({"Plot", ColumnType::kString});
  const auto table = std::make_shared<BuiltTable>(std::move(columns));
  for (const Plot& plot : plots) {
    for (const Plot::Flag& flag : plot.flags) {
      add_flag(*table, plot, flag, labels);
      if (plots.size() > 1) table->add(to_preview(plot.guid));
    }
  }
  document.facts.add_count("flags", table->row_count());
  if (plots.size() == 1) add_facts(document.facts, plots[0], labels);
  if (plots.size() > 1) document.facts.add_count("plots", plots.size());
  document.table = table;
  return {};
}

}  // namespace

std::vector<Plot> plots_of(const Document& document) { return read_all(document).value_or(std::vector<Plot>()); }

const Format kPlotFormat = {[](const Document& document) { return is_gff4(document, "PLTS") || is_sequel(document); },
                            read_plots};

}  // namespace erfscope
