#include "game/order/rules.h"

#include "base/strings.h"
#include "filetypes/file_types.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

using enum Area;
using enum Certainty;
using enum Root;

constexpr std::string_view kAddInSections = "override patch locale textures audio/vo audio/sound data+env";
constexpr std::string_view kCampaignSections =
    "override texture-patch patch locale data+textures?+env? toolset audio/vo audio/sound .";
constexpr std::string_view kPackageSections =
    "override texture-patch patch locale env textures data audio/vo audio/sound";
constexpr std::string_view kCoreSections = "patch locale env textures data-rims data audio/vo level audio/sound";
constexpr std::string_view kUserCoreSections = "patch data+locale?+env?+textures?+audio/vo?+audio/sound?";

constexpr auto kOriginsTiers = std::to_array<Tier>({
    {kDocuments, kOverride, "the documents' override folder", kSeen, 1, 1, "."},
    {kInstall, kOverride, "the install's override folder", kSeen, 2, 2, "."},
    {kDocuments, kAddIn, "an add-in in the documents", kReported, 3, 3, kAddInSections},
    {kInstall, kAddIn, "an add-in in the install", kSeen, 4, 4, kAddInSections},
    {kDocuments, kCore, "the documents' packages/core", kReported, 5, 5, kUserCoreSections},
    {kDocuments, kCampaign, "the documents' modules folder", kReported, 5, 5, kCampaignSections},
    {kInstall, kCampaign, "the campaign", kReported, 6, 6, kCampaignSections},
    {kDocuments, kPackage, "a package in the documents", kUnknown, 7, 7, kPackageSections},
    {kInstall, kPackage, "the campaign's package", kReported, 8, 8, kPackageSections},
    {kInstall, kCore, "the game's own packages/core", kSeen, 9, 9, kCoreSections},
    {kDocuments, kOffer, "an offer", kReported, 10, 10, kAddInSections},
    {kInstall, kOffer, "an offer", kReported, 10, 10, kAddInSections},
});

constexpr std::string_view kSequelSections = "override patch data+locale+env+textures+audio/vo+audio/sound+.";
constexpr auto kSequelTiers = std::to_array<Tier>({
    {kDocuments, kOverride, "the documents' override folder", kReported, 1, 3, "."},
    {kInstall, kOverride, "the install's override folder", kUnknown, 2, 4, "."},
    {kDocuments, kAddIn, "an add-in in the documents", kUnknown, 3, 1, kSequelSections},
    {kInstall, kAddIn, "an add-in in the install", kUnknown, 4, 2, kSequelSections},
    {kInstall, kCampaign, "the campaign", kReported, 6, 6, kSequelSections},
    {kInstall, kCore, "the game's own packages/core", kReported, 6, 6, kSequelSections},
});

constexpr Tier kUnheardOf = {kDocuments, kOutside,       "a folder whose place is not known", kUnknown, 5,
                             5,          kSequelSections};

constexpr auto kTitles = std::to_array<TitleRules>({
    {.name = "Dragon Age: Origins", .main_campaign = "single player", .tiers = kOriginsTiers, .lists_add_ins = true},
    {.name = "Dragon Age II",
     .main_campaign = "campaign_base",
     .tiers = kSequelTiers,
     .compares_whole_paths = true,
     .has_own_sheet_order = true,
     .has_patch_talk_tables = true},
});

constexpr auto kCampaigns = std::to_array<KnownCampaign>({
    {"Single Player", "Origins", Title::kOrigins, "singleplayer", ""},
    {"DAO_PRC_EP_1", "Awakening", Title::kOrigins, kAwakening, "core_ep1"},
    {"campaign_base", "Dragon Age II", Title::kSequel, "campaign", ""},
});

}  // namespace

std::string Ruling::statement() const {
  std::string stated;
  for (const std::string& condition : conditions) append(stated, condition, ": ");
  return cat(stated, once_installed ? "once it is put in override: " : "", reason);
}

std::string Ruling::text() const {
  static constexpr auto kHowSure =
      std::to_array<std::string_view>({"seen in play", "reported, not seen in play", "not known for sure"});
  return cat(statement(), " (", kHowSure[static_cast<size_t>(certainty)], ")");
}

const Tier& TitleRules::tier(Root root, Area area) const {
  const auto found = std::ranges::find_if(tiers, [&](const Tier& row) { return row.root == root && row.area == area; });
  return found == tiers.end() ? kUnheardOf : *found;
}

const TitleRules& rules_of(Title title) { return kTitles[static_cast<size_t>(title)]; }

std::span<const KnownCampaign> known_campaigns() { return kCampaigns; }

bool is_loaded_by_name(std::string_view path) {
  static const std::vector<std::string_view> kNeverLoaded = split_words(
      "manifest.xml addins.xml offers.xml overrideconfig.xml moduleconfig.xml screen.dds *.cif readme* read?me* "
      "license* licence* changelog* .*");
  const std::string name = ResName(path).text();
  const FileType& type = file_type_of(name);
  return name.contains('.') && type.icon != Icon::kArchive && !type.is_ignored &&
         std::ranges::none_of(kNeverLoaded, [&](std::string_view pattern) { return matches_glob(name, pattern); });
}

bool is_opened_as_archive(std::string_view path) {
  const std::string extension = extension_of(path);
  return extension == "erf" || extension == "crf" || extension.starts_with("rim");
}

}  // namespace erfscope
