#include "formats/plot/plot.h"

#include "formats/gff/gff.h"
#include "shapes/built_table.h"

namespace erfscope {
namespace {

constexpr uint32_t kNone = 0xFFFF'FFFF;
constexpr uint32_t kPlots = 13016, kParent = 13017, kReward = 13003, kEndsPlot = 13005, kRewardRepeats = 13006;
constexpr uint32_t kStoredFlags = 128, kFirstComputedFlag = 256;

struct Labels {
  uint32_t guid, name, script, first_bits, flags, computed_flags, flag_number, flag_name, journal;
};
constexpr Labels kOrigins = {13007, 13008, 13009, 13011, 13000, kNone, 13001, 13002, 13004};
constexpr Labels kSequel = {13000, 13001, 13002, 13050, 13300, 13501, 13200, kNone, 13303};

bool is_sequel(const Document& document) { return is_gff4(document, "PLOT"); }

Plot read_plot(const PlacedField& field, const Labels& labels) {
  Plot plot = {field[labels.guid].text(), {}, field};
  for (const uint32_t label : {labels.flags, labels.computed_flags}) {
    const PlacedField list = field[label];
    if (list.is_link()) continue;
    for (const PlacedField& flag : list) {
      const auto number = flag.size() > 0 ? flag[labels.flag_number].integer() : flag.integer();
      if (number) plot.flags.push_back({static_cast<uint32_t>(*number), flag[labels.flag_name].text(), flag});
    }
  }
  return plot;
}

void add_flag(BuiltTable& table, const Plot& plot, const Plot::Flag& flag, const Labels& labels) {
  const auto add_field = [&](uint32_t label) { table.add(flag.field[label].value(), flag.field[label].path()); };
  table.add(uint64_t{flag.number}, flag.field[labels.flag_number].path());
  add_field(labels.flag_name);
  table.add(flag.number >= kFirstComputedFlag ? "computed" : "stored");
  const auto bits =
      flag.number < kStoredFlags ? plot.field[labels.first_bits + (flag.number / 32)].integer() : std::nullopt;
  table.add(bits ? Value((*bits >> (flag.number % 32)) & 1) : Value());
  const PlacedField journal = flag.field[labels.journal];
  table.add(journal.talk_id() ? Value(uint64_t{*journal.talk_id()}) : Value(), journal.at(0).path());
  table.add(journal.value(), journal.at(1).path());
  for (const uint32_t label : {kEndsPlot, kReward, kRewardRepeats}) add_field(label);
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
  const std::vector<Plot> plots = plots_of(document);
  if (plots.empty()) return fail(ErrorKind::kMalformed, "not shown as a plot: it lists none in field ", kPlots);

  std::vector<Column> columns = {
      {"Flag", "int", Role::kPlain, "The number that scripts and conversations use."},
      {"Name", "string"},
      {"Kind", "string", Role::kPlain,
       "A stored flag is kept in the save. The plot's script works out a computed one."},
      {"StartsSet", "bool", Role::kPlain, "Whether the flag is set in a new game."},
      {"JournalID", "int", Role::kTalkId, "The string id of the journal entry that setting the flag shows."},
      {"InlineJournal", "string", Role::kPlain,
       "Text in the plot itself. It hides the talk table's in every language."},
      {"EndsPlot", "bool"},
      {"Reward", "int", Role::kPlain, "A row of the rewards table."},
      {"RewardRepeats", "bool"}};
  if (plots.size() > 1) columns.push_back({"Plot", "string"});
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

std::vector<Plot> plots_of(const Document& document) {
  std::vector<Plot> plots;
  if (is_sequel(document)) plots.push_back(read_plot(PlacedField(*document.tree), kSequel));
  if (!is_gff4(document, "PLTS")) return plots;
  uint64_t flags = 0;
  for (const PlacedField& plot : PlacedField(*document.tree)[kPlots]) {
    // Lists that overlap could hold more flags than the file has bytes.
    if (plot.is_link() || flags > document.bytes.size()) continue;
    flags += plots.emplace_back(read_plot(plot, kOrigins)).flags.size();
  }
  return plots;
}

const Format kPlotFormat = {[](const Document& document) { return is_gff4(document, "PLTS") || is_sequel(document); },
                            read_plots};

}  // namespace erfscope
