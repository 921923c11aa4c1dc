#include "game/load_order.h"

#include "filetypes/file_types.h"
#include "formats/addin/addin.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr std::string_view kAddInFolders = "override patch locale textures audio env data";
constexpr std::string_view kCoreFolders = "patch locale env textures data audio";

// By Tier.
constexpr auto kTierNames =
    std::to_array<std::string_view>({"the documents' packages/core/override", "the install's packages/core/override",
                                     "an add-in", "the documents' other folders", "the installed campaign",
                                     "the installed packages/core", "an offer", "a disabled add-in"});

// In lower case, with a `/` before each part.
std::string normalised(std::string_view path) {
  std::string text = cat("/", lower(path));
  std::ranges::replace(text, '\\', '/');
  return text;
}

std::optional<size_t> rank_in(std::string_view folders, std::string_view folder) {
  const std::vector<std::string_view> order = split_words(folders);
  const auto found = std::ranges::find(order, folder);
  return found == order.end() ? std::nullopt : std::optional<size_t>(found - order.begin());
}

std::string_view part_at(std::string_view path, size_t start) {
  path.remove_prefix(std::min(start, path.size()));
  return path.substr(0, path.find('/'));
}

std::string_view describe(const Placement& placement) {
  if (placement.highest == placement.lowest) return kTierNames[placement.highest];
  if (placement.lowest == Placement::kInstallOverride) return "packages/core/override";
  return placement.lowest == Placement::kCore ? "packages/core" : "a campaign's folder";
}

bool is_outside_the_game(const Placement& placement) { return placement.package.empty(); }

// A language's folder, and a level's archive.
void add_conditions(Placement& placement, std::string_view path) {
  for (const std::string_view part : split(path, '/')) {
    if (part.size() == 5 && part[2] == '-') placement.language = part;
    if (part.ends_with(".rim") && path.contains("/env/")) placement.level = part.substr(0, part.find_first_of("._"));
  }
}

}  // namespace

bool can_meet(const Placement& a, const Placement& b) {
  const auto agree = [](const std::string& x, const std::string& y) { return x.empty() || y.empty() || x == y; };
  return agree(a.campaign, b.campaign) && agree(a.language, b.language) && agree(a.level, b.level);
}

std::optional<std::string> rule_for(const Placement& a, const Placement& b) {
  if (is_outside_the_game(a) || is_outside_the_game(b)) return {};
  if (a.lowest < b.highest) return cat(describe(a), " comes before ", describe(b));
  if (a.package == b.package && a.folder && b.folder && *a.folder < *b.folder) {
    const std::vector<std::string_view> order = split_words(a.add_in.empty() ? kCoreFolders : kAddInFolders);
    return cat("inside ", a.add_in.empty() ? "packages/core" : "an add-in's core", ", ", order[*a.folder],
               " comes before ", order[*b.folder]);
  }
  const bool are_add_ins = a.highest == Placement::kAddIn && b.highest == Placement::kAddIn;
  if (are_add_ins && a.listed && b.listed && *a.listed < *b.listed)
    return cat(a.add_in, " is listed before ", b.add_in, " in AddIns.xml");
  return {};
}

std::string why_undecided(const Placement& a, const Placement& b) {
  if (is_outside_the_game(a) || is_outside_the_game(b))
    return "a copy is not in a folder that the game is known to load";
  if (a.add_in != b.add_in && !a.add_in.empty() && !b.add_in.empty()) {
    return "between add-ins the order in AddIns.xml decides, and no open one lists both";
  }
  if (a.package == b.package) return "the order between archives or subfolders of one folder is not known";
  return "the order between these folders is not known";
}

bool is_loaded_by_name(std::string_view path) {
  static constexpr std::string_view kNeverLoaded =
      "manifest.xml addins.xml offers.xml screen.dds readme* read?me* license* licence* changelog* .*";
  const std::string name = ResName(path).text();
  return name.contains('.') && !file_type_of(name).is_archive() && !file_type_of(name).is_ignored &&
         std::ranges::none_of(split_words(kNeverLoaded),
                              [&](std::string_view pattern) { return matches_glob(name, pattern); });
}

LoadOrder::LoadOrder(GameFiles& game) : workspace_(game.workspace) {
  static constexpr auto kSigns =
      std::to_array<std::pair<std::string_view, Root>>({{"/bin_ship/", Root::kInstall},
                                                        {"/packages/core/data/2da.erf", Root::kInstall},
                                                        {"/modules/single player/", Root::kInstall},
                                                        {"/settings/addins.xml", Root::kUser},
                                                        {"/characters/", Root::kUser}});
  for (const ResourceId file : workspace_.files()) {
    const std::string path = normalised(workspace_.path(file));
    for (const auto& [sign, root] : kSigns) {
      if (const size_t at = path.find(sign); at != std::string::npos) roots_.emplace(path.substr(0, at), root);
    }
  }
  has_base_game_ = !game.names.find("m2da_base.gda").empty();
  for (const std::string_view name : {"addins.xml", "manifest.xml"}) {
    for (const ResourceId list : game.names.find(name)) {
      const DocumentPtr document = game.documents.open(list).value_or(nullptr);
      for (const AddIn& add_in : document ? add_ins_of(*document) : std::vector<AddIn>()) {
        const std::string campaign = lower(add_in.extended_module.empty() ? add_in.uid : add_in.extended_module);
        const bool is_installed = name == "addins.xml";
        add_ins_.emplace(lower(add_in.uid), is_installed ? Listed{add_ins_.size(), add_in.is_enabled, campaign}
                                                         : Listed{{}, true, campaign});
      }
    }
  }
}

LoadOrder::Root LoadOrder::kind_of(const std::string& root) const {
  if (root.ends_with("/contents") || root.ends_with("/bioware/dragon age") || root.ends_with("/documents"))
    return Root::kUser;
  if (const auto known = roots_.find(root); known != roots_.end()) return known->second;
  return root.contains("/steamapps/") || root.contains("/program files") ? Root::kInstall : Root::kUnknown;
}

void LoadOrder::place_add_in(Placement& placement, bool is_module) const {
  placement.highest = placement.lowest = Placement::kAddIn;
  const auto listed = add_ins_.find(placement.add_in);
  if (listed == add_ins_.end()) return;
  placement.listed = listed->second.position;
  if (is_module) placement.campaign = listed->second.campaign;
  if (!listed->second.is_enabled) placement.highest = placement.lowest = Placement::kDisabled;
}

Placement LoadOrder::place(ResourceId resource) const {
  using enum Placement::Tier;
  const std::string path = normalised(workspace_.path(resource));
  Placement placement;
  add_conditions(placement, path);
  size_t at = 0;
  std::string_view below;
  // Finds a folder, and takes it as the package.
  const auto finds = [&](std::string_view folder) {
    at = path.rfind(folder);
    if (at == std::string::npos) return false;
    placement.package = path.substr(0, at + folder.size());
    below = part_at(path, at + folder.size());
    return true;
  };
  const auto set_tiers = [&](Placement::Tier user, Placement::Tier install) {
    const Root root = kind_of(path.substr(0, at));
    placement.highest = root == Root::kInstall ? install : user;
    placement.lowest = root == Root::kUser ? user : install;
  };
  // An override that was opened on its own is taken for the usual one.
  const bool is_bare = !path.contains("/core/") && !path.contains("/module");
  if (finds("/packages/core/override/") || (is_bare && finds("/override/"))) {
    set_tiers(kUserOverride, kInstallOverride);
  } else if (finds("/packages/core/")) {
    set_tiers(kUserOther, kCore);
    placement.folder = rank_in(kCoreFolders, below);
  } else if (finds("/offers/")) {
    set_tiers(kOffer, kOffer);
  } else if (finds("/modules/")) {
    set_tiers(kUserOther, kCampaign);
    placement.campaign = below;
  } else if (const bool is_core = finds("/core/"); (is_core || finds("/module/")) && rank_in(kAddInFolders, below)) {
    placement.add_in = file_name_of(std::string_view(path).substr(0, at));
    if (is_core) placement.folder = rank_in(kAddInFolders, below);
    place_add_in(placement, !is_core);
  } else {
    placement.package.clear();
  }
  return placement;
}

bool LoadOrder::is_base_game(ResourceId resource) const {
  if (!has_base_game_) return false;
  const Placement placement = place(resource);
  const bool is_official_add_in = placement.add_in.starts_with("dao_prc_");
  const bool is_installed = !is_outside_the_game(placement) && placement.lowest >= Placement::kCampaign &&
                            placement.lowest != Placement::kDisabled;
  return is_official_add_in || is_installed || ResName(workspace_.location(resource)).text() == "2da.erf";
}

LoadOrder::Verdict LoadOrder::judge(const std::vector<ResourceId>& copies) const {
  std::vector<Placement> places;
  size_t best = 0;
  for (const ResourceId copy : copies) {
    places.push_back(place(copy));
    if (rule_for(places.back(), places[best])) best = places.size() - 1;
  }
  // The rule that is given is the one against the closest rival.
  std::optional<size_t> second;
  for (size_t other = 0; other < places.size(); ++other) {
    if (other == best || !can_meet(places[best], places[other])) continue;
    if (!rule_for(places[best], places[other])) return {{}, why_undecided(places[best], places[other])};
    if (!second || rule_for(places[other], places[*second])) second = other;
  }
  if (!second) return {{}, "it depends on the campaign, level or language"};
  return {best, *rule_for(places[best], places[*second])};
}

}  // namespace erfscope
