// What is known of the order in which each game loads its files, as rows of data. docs/game-rules.md repeats them.
#pragma once

#include <span>
#include <string>

namespace erfscope {

// Nobody here can run the game. Their names are released, in JSON.
enum class Certainty : uint8_t {
  kSeen,      // in play
  kReported,  // traced in the game's code, or described
  kUnknown,
};

// An answer about the game, and how sure its rule is.
struct Ruling {
  std::string reason;
  Certainty certainty = Certainty::kReported;
  bool once_installed = false;          // it is about a loose file, as if that lay in override
  std::vector<std::string> conditions;  // any others, such as "if it is chosen in the installer"

  // The conditions, and then the reason.
  std::string statement() const;
  // That, and how sure it is.
  std::string text() const;
  bool is_known() const { return certainty != Certainty::kUnknown; }
};

enum class Title : uint8_t { kOrigins, kSequel };
enum class Root : uint8_t { kDocuments, kInstall };
enum class Area : uint8_t { kOverride, kAddIn, kCore, kCampaign, kPackage, kOffer, kOutside };

struct Tier {
  Root root = Root::kDocuments;
  Area area = Area::kOverride;
  std::string_view name;
  Certainty certainty = Certainty::kReported;  // of its place among the others
  uint8_t rank = 0;                            // the lower wins
  uint8_t sheet_rank = 0;                      // the same, for the rows of a merged table
  // Its folders, the best first. `+` joins equals, `?` marks one that may not be loaded, and `.` is the place itself.
  std::string_view sections;
};

struct TitleRules {
  std::string_view name;
  std::string_view main_campaign;
  std::span<const Tier> tiers;
  bool lists_add_ins = false;          // in AddIns.xml
  bool compares_whole_paths = false;   // in upper case
  bool has_own_sheet_order = false;    // which has been seen in play
  bool has_patch_talk_tables = false;  // N_language_p.tlk

  const Tier& tier(Root root, Area area) const;
};
const TitleRules& rules_of(Title title);

struct KnownCampaign {
  std::string_view uid;
  std::string_view name;
  Title title = Title::kOrigins;
  std::string_view talk_table;
  std::string_view packages;  // unless its .cif is open
};
std::span<const KnownCampaign> known_campaigns();

inline constexpr std::string_view kAwakening = "dao_prc_ep_1";
inline constexpr double kLatestGameVersion = 1.05;
// With more enabled add-ins, the game's sort no longer keeps the order of equals.
inline constexpr size_t kAddInsSortedStably = 32;
// With more entries, an archive no longer gives its sheets in the order of their names.
inline constexpr size_t kEntriesInNameOrder = 4;

// False for saves, their screenshots, manifests, readmes and the like.
bool is_loaded_by_name(std::string_view path);
// The game opens an archive by its extension.
bool is_opened_as_archive(std::string_view path);

}  // namespace erfscope
