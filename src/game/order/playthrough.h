// What the game is taken to be running: a campaign in a language. It decides which sources are loaded.
#pragma once

#include "game/order/add_ins.h"

namespace erfscope {

// Empty for the usual one.
struct GameChoice {
  std::string campaign;
  std::string language;
};

struct Campaign {
  std::string uid;
  std::string name;
  Title title = Title::kOrigins;
};

// What a source comes to in a playthrough.
struct Standing {
  const Source* source = nullptr;
  std::optional<Ruling> excluded;  // why it is not loaded
  bool is_of_other_campaign = false;
  std::string doubt;  // why it may not be loaded all the same
  const Tier* tier = nullptr;
  const AddIn* add_in = nullptr;
  size_t position = 0;  // in the list of add-ins, or of packages
  size_t section_rank = 0;
  bool is_official = false;
  std::string mod;
};

class Playthrough {
 public:
  Playthrough(NameIndex& names, const Layout& layout, Readings& readings, const GameChoice& choice);

  const AddIns& add_ins() const { return add_ins_; }
  const TitleRules& rules() const { return rules_of(campaign_.title); }
  const Campaign& campaign() const { return campaign_; }
  // Those that something open belongs to, and the main one.
  const std::vector<Campaign>& campaigns() const { return campaigns_; }
  const std::string& language() const { return language_; }

  Standing standing_of(const Source& source) const;
  // Without language or extension, in the order of loading.
  std::vector<std::string> talk_table_names() const;

 private:
  void find_campaigns(const Layout& layout);
  void add_campaign(std::string_view uid);
  void find_packages(NameIndex& names, Readings& readings);
  std::string campaign_of(const Source& source, const AddIn* add_in) const;
  std::optional<Ruling> why_unlisted(const Source& source) const;
  std::optional<Ruling> why_excluded(const Source& source, Standing& standing) const;
  std::string doubt_about(const Source& source, const AddIn* add_in) const;

  AddIns add_ins_;
  std::vector<Campaign> campaigns_;
  Campaign campaign_;
  std::string language_;
  std::string quality_ = "medium";
  std::vector<std::string> packages_;
};

inline constexpr std::string_view kUsualLanguage = "en-us";

}  // namespace erfscope
