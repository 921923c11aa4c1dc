// Talk tables and plots.
#include "base/sorting.h"
#include "formats/plot/plot.h"
#include "game/checks/checks.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr size_t kMostIdsListed = 10;

struct Strings {
  ResourceId resource;
  DocumentPtr document;
  bool is_base_game = false;
  const TalkTable& table() const { return *document->talk; }
};

void compare_strings(const Strings& mine, const Strings& other, std::vector<Finding>& found) {
  std::vector<std::string> ids;
  std::optional<uint32_t> first_row;
  size_t count = 0;
  bool differ = false;
  for (uint32_t row = 0; row < mine.table().row_count(); ++row) {
    const std::optional<std::string> theirs = other.table().text(mine.table().id_at(row));
    if (!theirs) continue;
    differ |= *theirs != mine.table().text_at(row);
    first_row = first_row.value_or(row);
    if (++count <= kMostIdsListed) ids.push_back(cat(mine.table().id_at(row)));
  }
  if (count == 0) return;
  const std::string text =
      cat(count == 1 ? "string id " : "string ids ", join(ids, ", "),
          count > ids.size() ? cat(" and ", count - ids.size(), " more") : "", count == 1 ? " is" : " are",
          " defined twice: also in ", file_name_of(other.document->name),
          differ ? ", with other text" : ", with the same text");
  const Severity severity = differ && !other.is_base_game ? Severity::kWarning : Severity::kNote;
  Finding& finding = found.emplace_back(problem(severity, FindingKind::kStringIdTwice, mine.resource, text,
                                                "Give each add-in its own range of string ids."));
  finding.spot = {.field = mine.table().field_path(*first_row, 1), .row = first_row};
  finding.label = cat("row ", ids[0]);
  finding.related = {{other.resource, "the other table"}};
}

std::string guids_of(GameFiles& game, ResourceId resource) {
  std::vector<std::string> guids;
  if (const DocumentPtr document = game.documents.open(resource).value_or(nullptr)) {
    for (const Plot& plot : plots_of(*document)) guids.push_back(lower(plot.guid));
  }
  return join(guids, ", ");
}

}  // namespace

void check_strings(GameFiles& game, GameRules& rules, std::vector<Finding>& found) {
  const Workspace& workspace = game.workspace;
  const LoadOrder& order = rules.order();
  std::vector<ResourceId> files =
      game.names.select([](std::string_view name) { return ends_with_ignoring_case(name, ".tlk"); });
  const auto key_of = [&](ResourceId file) {
    return std::pair(language_of_file(file_name_of(workspace.name(file))), order.is_base_game(file));
  };
  // Within a language the mods' tables come first, and the game's are read only if there is one.
  sort_by(files, [&](ResourceId a, ResourceId b) { return key_of(a) < key_of(b); });
  std::vector<Strings> mods;
  for (const ResourceId file : files) {
    const auto [language, is_base_game] = key_of(file);
    if (!mods.empty() && key_of(mods[0].resource).first != language) mods.clear();
    const DocumentPtr document = is_base_game && mods.empty() ? nullptr : game.documents.open(file).value_or(nullptr);
    // In the older games' tables an id is a position, so all of them have the same ids.
    if (!document || !document->talk || !document->tree) continue;
    const Strings strings{file, document, is_base_game};
    for (const Strings& mod : mods) {
      const bool hides = ResName(mod.document->name) == ResName(document->name);
      if (!hides && can_meet(order.place(mod.resource), order.place(file))) compare_strings(mod, strings, found);
    }
    if (!is_base_game) mods.push_back(strings);
  }
}

void check_plots(GameFiles& game, GameRules& rules, std::vector<Finding>& found) {
  const LoadOrder& order = rules.order();
  game.names.for_each_duplicate([&](const std::vector<ResourceId>& copies) {
    if (extension_of(game.workspace.name(copies[0])) != "plo") return;
    const ResourceId winner = copies[order.judge(copies).winner.value_or(0)];
    const std::string guid = order.is_base_game(winner) ? "" : guids_of(game, winner);
    for (const ResourceId hidden : copies) {
      const std::string other =
          guid.empty() || !can_meet(order.place(winner), order.place(hidden)) ? "" : guids_of(game, hidden);
      if (other.empty() || other == guid) continue;
      found.push_back(
          problem(Severity::kError, FindingKind::kPlotGuid, winner,
                  cat("its GUID ", guid, " differs from ", other, " of the copy in ", game.workspace.location(hidden)),
                  "Saves and conversations find a plot by its GUID: edit the original plot, not a duplicate."));
      found.back().related = {{hidden, "the copy that it hides"}};
    }
  });
}

}  // namespace erfscope
