#include "game/order/playthrough.h"

#include "base/sorting.h"
#include "shapes/tree/field.h"

namespace erfscope {
namespace {

constexpr uint32_t kCampaignPackages = 17124;

const KnownCampaign* known_campaign(std::string_view uid) {
  for (const KnownCampaign& known : known_campaigns()) {
    if (equals_ignoring_case(known.uid, uid)) return &known;
  }
  return nullptr;
}

bool is_extension(const Source& source) { return source.area == Area::kAddIn || source.area == Area::kOffer; }

struct SectionRank {
  size_t rank = 0;
  bool is_doubtful = false;
};

std::optional<SectionRank> rank_section(std::string_view sections, std::string_view section) {
  size_t rank = 0;
  for (const std::string_view equals : split_words(sections)) {
    for (const std::string_view name : split(equals, '+')) {
      if (name.substr(0, name.find('?')) == section) return SectionRank{rank, name.ends_with('?')};
    }
    ++rank;
  }
  // Some places set a part of a folder apart, and others do not.
  if (section == "data-rims") return rank_section(sections, "data");
  if (section == "level") return rank_section(sections, "env");
  if (section == "texture-patch") return rank_section(sections, "textures");
  return {};
}

bool is_official(const Source& source, const AddIn* add_in) {
  if (source.footing != Footing::kInstalled || !source.download.empty()) return false;
  if (is_extension(source)) return is_official_uid(source.owner) || (add_in != nullptr && add_in->is_official);
  return source.root == Root::kInstall && source.area != Area::kOverride && source.section != "override";
}

}  // namespace

Playthrough::Playthrough(NameIndex& names, const Layout& layout, Readings& readings, const GameChoice& choice)
    : add_ins_(names, layout, readings), language_(choice.language.empty() ? kUsualLanguage : choice.language) {
  find_campaigns(layout);
  if (known_campaign(choice.campaign) != nullptr) add_campaign(choice.campaign);
  campaign_ = campaigns_.front();
  for (const Campaign& campaign : campaigns_) {
    if (equals_ignoring_case(campaign.uid, choice.campaign)) campaign_ = campaign;
  }
  find_packages(names, readings);
  for (const auto& [source, file] : layout.folders()) {
    if (source->quality == "high") quality_ = "high";
  }
}

void Playthrough::add_campaign(std::string_view uid) {
  const auto is_same = [&](const Campaign& other) { return equals_ignoring_case(other.uid, uid); };
  if (uid.empty() || std::ranges::any_of(campaigns_, is_same)) return;
  if (const KnownCampaign* known = known_campaign(uid)) {
    campaigns_.push_back({std::string(known->uid), std::string(known->name), known->title});
    return;
  }
  const AddIn* own = add_ins_.describe({.owner = lower(uid)});
  campaigns_.push_back({own != nullptr ? own->uid : std::string(uid), own != nullptr ? own->title : std::string(uid)});
}

void Playthrough::find_campaigns(const Layout& layout) {
  const auto has = [&](Title title) {
    return std::ranges::any_of(layout.folders(), [&](const auto& folder) { return folder.first->title == title; });
  };
  if (has(Title::kOrigins) || !has(Title::kSequel)) add_campaign(rules_of(Title::kOrigins).main_campaign);
  if (has(Title::kSequel)) add_campaign(rules_of(Title::kSequel).main_campaign);
  for (const auto& [source, file] : layout.folders()) {
    if (source->owner == kAwakening || source->owner == "core_ep1") add_campaign(kAwakening);
  }
  const auto add_own = [&](const AddIn& item) {
    if (!item.is_offer && !why_off(item)) add_campaign(item.extended_module.empty() ? item.uid : item.extended_module);
  };
  std::ranges::for_each(add_ins_.list().items, add_own);
  for (const auto& [folder, item] : add_ins_.manifests()) add_own(item);
  for (const auto& [source, file] : layout.folders()) {
    if (source->area == Area::kCampaign) add_campaign(source->owner);
  }
}

void Playthrough::find_packages(NameIndex& names, Readings& readings) {
  for (const ResourceId file : names.find(cat(campaign_.uid, ".cif"))) {
    const DocumentPtr document = readings.open(file).value_or(nullptr);
    if (!document || !document->tree) continue;
    for (const Field package : Field(*document->tree)[kCampaignPackages]) packages_.push_back(lower(package.text()));
    return;
  }
  const KnownCampaign* known = known_campaign(campaign_.uid);
  for (const std::string_view package : split_words(known != nullptr ? known->packages : ""))
    packages_.emplace_back(package);
}

// Empty if it applies to all, or if that is not known.
std::string Playthrough::campaign_of(const Source& source, const AddIn* add_in) const {
  if (source.area == Area::kCampaign || (source.is_module && source.owner == kAwakening)) return source.owner;
  if (!source.is_module || add_in == nullptr || !rules().lists_add_ins) return {};
  return add_in->extended_module.empty() ? add_in->uid : add_in->extended_module;
}

std::optional<Ruling> Playthrough::why_unlisted(const Source& source) const {
  if (source.footing != Footing::kInstalled || !rules().lists_add_ins) return {};
  const bool is_offer = source.area == Area::kOffer;
  const AddInList& list = is_offer ? add_ins_.offers() : add_ins_.list();
  const std::string_view list_name = is_offer ? "Offers.xml" : "AddIns.xml";
  if (!is_offer && source.root == Root::kInstall && add_ins_.folders(Root::kDocuments).contains(source.owner))
    return Ruling{cat("the add-in ", source.owner, " is in the documents too, and that folder is taken")};
  if (const AddIn* listed = list.find(source.owner)) return why_off(*listed);
  // Awakening is in no list.
  if (!list.is_binding() || source.owner == kAwakening) return {};
  if (list.state == AddInList::State::kMissing)
    return Ruling{cat("there is no ", list_name, ", so no add-in is loaded")};
  return Ruling{cat(list_name, " does not list ", source.owner)};
}

std::optional<Ruling> Playthrough::why_excluded(const Source& source, Standing& standing) const {
  if (!source.never.empty()) return Ruling{source.never};
  if (source.title && source.title != campaign_.title) {
    standing.is_of_other_campaign = true;
    return Ruling{cat("it belongs to ", rules_of(*source.title).name)};
  }
  if (is_extension(source)) {
    if (std::optional<Ruling> unlisted = why_unlisted(source)) return unlisted;
  }
  const std::optional<SectionRank> section = rank_section(standing.tier->sections, source.section);
  if (!section) {
    return Ruling{source.section == "." ? "it lies beside the folders that are loaded, such as data and override"
                                        : cat("the game loads nothing from a folder named ", source.section, " there")};
  }
  standing.section_rank = section->rank;
  if (section->is_doubtful) standing.doubt = cat("the game may not load ", source.folder, " at all");
  if (!source.language.empty() && source.language != language_)
    return Ruling{cat("it is for the language ", source.language, ", not ", language_)};
  if (!source.quality.empty() && source.quality != quality_)
    return Ruling{cat("it is for ", source.quality, " texture detail, and only one detail is loaded at a time")};
  const std::string campaign = campaign_of(source, standing.add_in);
  standing.is_of_other_campaign = true;
  if (!campaign.empty() && !equals_ignoring_case(campaign, campaign_.uid)) {
    const KnownCampaign* known = known_campaign(campaign);
    return Ruling{cat("it is loaded only in the campaign ", known != nullptr ? known->name : campaign)};
  }
  if (source.area == Area::kPackage && !std::ranges::contains(packages_, source.owner))
    return Ruling{cat("the campaign ", campaign_.name, " does not use the package ", source.owner)};
  standing.is_of_other_campaign = false;
  return {};
}

std::string Playthrough::doubt_about(const Source& source, const AddIn* add_in) const {
  if (source.packing == Packing::kRim && source.footing != Footing::kLoose &&
      (source.area == Area::kOverride || source.section == "override")) {
    return "a RIM in override may never be read";
  }
  if (source.area != Area::kAddIn || source.footing != Footing::kInstalled || !rules().lists_add_ins) return {};
  if (add_ins_.list().state == AddInList::State::kMalformed) return "AddIns.xml is malformed, so no add-in may load";
  if (source.is_module && add_in == nullptr && source.owner != kAwakening)
    return cat("nothing that is open says which campaign ", source.owner, " extends");
  return {};
}

Standing Playthrough::standing_of(const Source& source) const {
  Standing standing{.source = &source, .tier = &rules().tier(source.root, source.area), .mod = source.mod};
  if (is_extension(source)) {
    standing.add_in = add_ins_.describe(source);
    standing.position = add_ins_.position(source);
    if (source.download.empty()) standing.mod = standing.add_in != nullptr ? standing.add_in->title : source.owner;
  }
  if (source.area == Area::kPackage)
    standing.position = static_cast<size_t>(std::ranges::find(packages_, source.owner) - packages_.begin());
  standing.is_official = is_official(source, standing.add_in);
  if (standing.is_official && !is_extension(source)) standing.mod = "The game";
  if (source.owner == kAwakening) standing.mod = "Awakening";
  standing.doubt = doubt_about(source, standing.add_in);
  standing.excluded = why_excluded(source, standing);
  return standing;
}

std::vector<std::string> Playthrough::talk_table_names() const {
  std::vector<const AddIn*> items;
  for (const AddInList* list : {&add_ins_.list(), &add_ins_.offers()}) {
    for (const AddIn& item : list->items) {
      if (!why_off(item)) items.push_back(&item);
    }
  }
  const auto key = [](const AddIn* item) { return std::pair(item->is_offer, -item->priority.value_or(0)); };
  sort_by(items, [&](const AddIn* a, const AddIn* b) { return key(a) < key(b); });

  std::vector<std::string> names = {"core"};
  for (const AddIn* item : items) names.push_back(lower(item->uid) + "_c");
  if (add_ins_.has_folder(kAwakening)) names.push_back(cat(kAwakening, "_c"));
  names.insert(names.end(), packages_.begin(), packages_.end());
  for (const AddIn* item : items) {
    if (equals_ignoring_case(item->extended_module, campaign_.uid)) names.push_back(lower(item->uid));
  }
  const KnownCampaign* known = known_campaign(campaign_.uid);
  names.push_back(lower(known != nullptr ? known->talk_table : campaign_.uid));
  return names;
}

}  // namespace erfscope
