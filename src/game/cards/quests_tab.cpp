#include "base/limits.h"
#include "base/sorting.h"
#include "game/cards/card_kinds.h"
#include "game/meanings/wording.h"
#include "game/saves/saved_game.h"
#include "shapes/matcher.h"

namespace erfscope {
namespace {

void write_journal(CardWriter& out, std::string title, const PlacedField& journal, uint32_t list) {
  out.section(std::move(title));
  for (const PlacedField& quest : journal[list]) {
    const std::string plot = quest[saved::kQuestPlot].text();
    const std::string name = spoken_text(quest[saved::kQuestTitle], out.lookup);
    const std::string text = spoken_text(quest[saved::kQuestText], out.lookup);
    CardLine& line = out.line(text.empty() ? "" : name, text.empty() ? name : text, quest);
    if (line.text.empty()) line.text = plot;
    line.link = out.link_to(plot + ".plo");
    if (plot == journal[saved::kQuestPlot].text()) line.note = "tracked";
  }
}

struct SavedPlot {
  PlacedField field;
  std::string guid;
  const NamedPlot* names = nullptr;
  std::vector<uint32_t> set;

  const std::string& title() const { return names != nullptr ? names->stem : guid; }
  bool matches(const Matcher& filter) const {
    if (filter.matches_text(guid) || filter.matches_text(title())) return true;
    return names != nullptr &&
           std::ranges::any_of(names->flags, [&](const auto& flag) { return filter.matches_text(flag.second); });
  }
};

void write_plot(CardWriter& out, const SavedPlot& plot, bool shows_clear_flags) {
  CardSection& section = out.section(cat(plot.title(), ": ", counted(plot.set.size(), "flag"), " set"));
  section.is_folded = true;
  section.offers.push_back(offer_to("Set a flag by its number", {Deed::kSetFlag, plot.guid}, Asking::kText));
  std::map<uint32_t, std::string> flags = plot.names != nullptr ? plot.names->flags : std::map<uint32_t, std::string>();
  for (const uint32_t flag : plot.set) flags.try_emplace(flag, cat("Flag ", flag));
  for (const auto& [number, name] : flags) {
    const bool is_set = std::ranges::contains(plot.set, number);
    // The higher ones are worked out by the plot's script, and are not stored.
    if (number >= saved::kFlagsInPlot || (!is_set && !shows_clear_flags)) continue;
    CardLine& line = out.line(name, is_set ? "set" : "clear", plot.field[saved::kFirstFlags + (number / 32)]);
    line.is_on = is_set;
    line.change = offer_to("", {is_set ? Deed::kClearFlag : Deed::kSetFlag, plot.guid, "", cat(number)});
    if (plot.names != nullptr && plot.names->file) line.link = Whereabouts{*plot.names->file};
  }
}

}  // namespace

void write_quests(CardWriter& out, SavedGame& save, const CardQuery& query) {
  const PlacedField journal = save.root[saved::kCampaign][saved::kJournal];
  out.group = "Journal";
  write_journal(out, "Active", journal, saved::kActiveQuests);
  write_journal(out, "Finished", journal, saved::kFinishedQuests);

  const PlotNames& names = out.game.plot_names();
  const PlacedField all = save.party[saved::kPlotManager][saved::kPlots];
  const Matcher filter(trim(query.filter));
  std::vector<SavedPlot> plots;
  for (const PlacedField& field : all) {
    SavedPlot plot{field, field[saved::kPlotGuid].text(), nullptr, set_flags(field)};
    if (const auto named = names.find(lower(plot.guid)); named != names.end()) plot.names = &named->second;
    if (filter.folded().empty() ? !plot.set.empty() : plot.matches(filter)) plots.push_back(std::move(plot));
  }
  sort_by(plots, [](const SavedPlot& a, const SavedPlot& b) {
    return (a.names == nullptr) != (b.names == nullptr) ? b.names == nullptr : a.title() < b.title();
  });
  const size_t shown = query.tab ? std::min<size_t>(plots.size(), limits::kListedInSummary) : plots.size();
  out.group = "Plot flags";
  out.section("").note =
      cat("Changing a flag runs no script, so the journal, rewards and the world stay as they are, and a quest may "
          "become impossible to finish. Shown: ",
          shown, " of ", counted(all.size(), "plot"), filter.folded().empty() ? ", those with a flag set." : ".");
  for (const SavedPlot& plot : std::span(plots).first(shown)) write_plot(out, plot, query.tab.has_value());
}

}  // namespace erfscope
