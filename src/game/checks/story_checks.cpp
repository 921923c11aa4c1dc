// Talk tables and plots.
#include "formats/plot/plot.h"
#include "game/checks/checks.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

void compare_strings(const Strings::Loaded& mine, const Strings::Loaded& other, Findings& findings) {
  const TalkTable& table = *mine.document->talk;
  std::vector<std::string> ids;
  uint32_t first_row = 0;
  bool differ = false;
  for (uint32_t row = 0; row < table.row_count(); ++row) {
    const std::optional<std::string> theirs = other.document->talk->text(table.id_at(row));
    if (!theirs) continue;
    differ |= *theirs != table.text_at(row);
    if (ids.empty()) first_row = row;
    ids.push_back(cat(table.id_at(row)));
  }
  if (ids.empty()) return;
  const std::string text =
      cat(ids.size() == 1 ? "string id " : "string ids ", some_of(ids), ids.size() == 1 ? " is" : " are",
          " defined twice: also in ", file_name_of(other.document->name),
          differ ? ", with other text" : ", with the same text");
  Finding& finding = add_problem(findings, differ ? Severity::kWarning : Severity::kNote, FindingKind::kStringIdTwice,
                                 mine.resource, text, "Give each add-in its own range of string ids.");
  finding.spot = {.field = table.field_path(first_row, 1), .row = first_row};
  finding.label = cat("row ", ids[0]);
  finding.related = {{other.resource, "the other table"}};
  finding.certainty = Certainty::kSeen;
}

void check_ignored(GameFiles& game, const Strings::Loaded& table, Findings& findings) {
  const Resolver& resolver = game.resolver();
  const std::optional<Ruling> why = game.strings().why_ignored(table.resource);
  if (!why || !resolver.is_loaded(table.resource)) return;
  // It may be that of an add-in that is off, or of another campaign.
  std::string base = parse_talk_name(table.document->name).base;
  if (base.ends_with("_c")) base.resize(base.size() - 2);
  const bool has_owner = resolver.playthrough().add_ins().list().find(base) != nullptr || base == "singleplayer" ||
                         base == kAwakening || base.starts_with("core");
  add_problem(findings, has_owner ? Severity::kNote : Severity::kWarning, FindingKind::kTalkTableIgnored,
              table.resource, why->reason, "Name it after an add-in that is on, as in UID_c_en-us.tlk.")
      .certainty = why->certainty;
}

std::string guids_of(GameFiles& game, ResourceId resource) {
  std::vector<std::string> guids;
  if (const DocumentPtr document = game.documents.open(resource).value_or(nullptr)) {
    for (const Plot& plot : plots_of(*document)) guids.push_back(lower(plot.guid));
  }
  return join(guids, ", ");
}

}  // namespace

void check_strings(GameFiles& game, Findings& findings) {
  const Resolver& resolver = game.resolver();
  const auto is_official = [&](ResourceId table) { return resolver.standing(table).is_official; };
  // The game's tables are read only if a mod has one.
  if (std::ranges::all_of(game.names.with_extension("tlk"), is_official)) return;
  const std::vector<Strings::Loaded>& tables = game.strings().tables();
  for (const Strings::Loaded& mine : tables) {
    // In the older games' tables an id is a position, so all of them have the same ids.
    if (is_official(mine.resource) || !mine.document->tree) continue;
    check_ignored(game, mine, findings);
    for (const Strings::Loaded& other : tables) {
      const bool is_new_pair = &other > &mine || is_official(other.resource);
      // A female or a patch table is there to repeat ids.
      const bool are_one = parse_talk_name(mine.document->name).base == parse_talk_name(other.document->name).base;
      if (is_new_pair && !are_one && !mine.is_ignored && !other.is_ignored && other.document->tree &&
          resolver.can_meet(mine.resource, other.resource)) {
        compare_strings(mine, other, findings);
      }
    }
  }
}

void check_plots(GameFiles& game, Findings& findings) {
  const Resolver& resolver = game.resolver();
  for (const ResourceId plot : game.names.with_extension("plo")) {
    if (resolver.standing(plot).is_official) continue;
    const std::vector<ResourceId> copies = resolver.in_order(game.names.find(game.workspace.name(plot)));
    if (copies.size() < 2 || copies[0] != plot) continue;
    const std::string guid = guids_of(game, plot);
    for (const ResourceId hidden : std::span(copies).subspan(1)) {
      const std::string other = guid.empty() || !resolver.can_meet(plot, hidden) ? "" : guids_of(game, hidden);
      if (other.empty() || other == guid) continue;
      add_problem(findings, Severity::kError, FindingKind::kPlotGuid, plot,
                  cat("its GUID ", guid, " differs from ", other, " of the copy in ", game.workspace.location(hidden)),
                  "Saves and conversations find a plot by its GUID: edit the original plot, not a duplicate.")
          .related = {{hidden, "the copy that it hides"}};
    }
  }
}

}  // namespace erfscope
