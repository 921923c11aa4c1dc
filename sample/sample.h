// The sample is a small invented add-in, "The Lantern of Ashmere" (UID lantern_ashmere). Each feature has its example.
#pragma once

#include "builders/named_file.h"

namespace erfscope::sample {

inline constexpr std::string_view kPassword = "20091103";

// Talk-table ids that the items use.
inline constexpr uint32_t kSwordNameId = 730'100'001;
inline constexpr uint32_t kSwordDescriptionId = 730'100'002;
inline constexpr uint32_t kLanternNameId = 730'100'003;
inline constexpr uint32_t kLanternDescriptionId = 730'100'004;

// Row 201 of longsword_variation_lnt.gda names the model w_lsw_lnt_0.mmh.
inline constexpr uint8_t kSwordVariation = 201;

Files item_files();
// A second, stronger sword, which hides the first: the conflict.
Files override_files();
// What the encrypted archive holds.
Files bonus_files();
// Tables, talk tables, the icons ico_lnt_sword.dds and ico_lnt_lantern.dds, the script lnt_lantern, a conversation, a
// plot.
Files resource_files();
// A save's three files.
Files save_files();
// The sword, a skinned creature with its animation, an effect, and their XML sources.
Files model_files();
// A NIF and a BRF.
Files other_game_files();

Files icon_files();

}  // namespace erfscope::sample
