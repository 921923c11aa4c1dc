// The fields of a save of Origins, and of the face that it holds.
#pragma once

#include <cstdint>

namespace erfscope::saved {

// The .met
inline constexpr uint32_t kStory = 16511, kAreaName = 16800, kSeconds = 16801, kLevel = 16802, kClass = 16803;
inline constexpr uint32_t kGender = 16804, kRace = 16805, kOrigin = 16806, kHeroName = 16807, kSaveName = 16808;

// The root of the .das
inline constexpr uint32_t kCampaign = 16000, kAreas = 16001, kPlayer = 16002, kParty = 16003, kVersion = 16004;
inline constexpr uint32_t kAddIns = 16006, kIdCounters = 16500;
inline constexpr uint32_t kCampaignName = 16014, kAreaTag = 17101, kAreaCreatures = 16011, kHero = 16208;
inline constexpr uint32_t kPlayed = 16298, kBuild = 16770, kAddInUid = 16420, kAddInTitle = 16421;
inline constexpr uint32_t kIdGroup = 16501, kLastId = 16502;

// The party
inline constexpr uint32_t kCompanions = 16204, kBackpack = 16210, kPlotItems = 16211, kMoney = 16212;
inline constexpr uint32_t kCapacity = 16226, kApprovals = 16275, kApprover = 16276, kApproval = 16277;
inline constexpr uint32_t kNewItems = 16290, kNewItemId = 16289;

// Any object
inline constexpr uint32_t kTemplate = 3, kPosition = 4, kObjectId = 23, kTag = 16222, kName = 16255;

// A character
inline constexpr uint32_t kFollowerState = 16203, kStats = 16209, kEquipment = 16219, kAppearance = 16320;
inline constexpr uint32_t kAppearanceGender = 16322, kCreatureRace = 16460, kFace = 16950;
inline constexpr uint32_t kSpells = 16305, kTalents = 16306, kSkills = 16307, kSustained = 16468;
inline constexpr uint32_t kQuickBars[] = {16308, 16313, 16314, 16315, 16316};
inline constexpr uint32_t kQuickAbility = 16311;
inline constexpr uint32_t kStatList = 16350, kStatId = 16353, kStatBase = 16300, kStatModifier = 16301;
inline constexpr uint32_t kStatCurrent = 16302;

// The ids of stats
inline constexpr int64_t kWillpowerStat = 3, kConstitutionStat = 6, kHealthStat = 7, kManaStat = 8, kLevelStat = 15;
inline constexpr int64_t kExperienceStat = 19, kClassStat = 27, kOriginStat = 37;

// An item
inline constexpr uint32_t kValue = 1001, kStack = 1002, kItemAbility = 1011, kProperties = 1013, kPowers = 1014;
inline constexpr uint32_t kPropertyEffects = 1015, kPropertyVisuals = 1018, kRunes = 1019, kRecipe = 1020;
inline constexpr uint32_t kBaseCost = 1021, kDroppable = 16224, kIrremovable = 16228, kMaterial = 16230;
inline constexpr uint32_t kShownProperty = 16233, kHeraldry = 16237;
inline constexpr int64_t kNoAbility = 200'000;

// Plots and the journal
inline constexpr uint32_t kPlotManager = 16400, kPlots = 16401, kPlotGuid = 16402, kFirstFlags = 16403;
inline constexpr uint32_t kFlagsInPlot = 128;
inline constexpr uint32_t kJournal = 16504, kActiveQuests = 16505, kFinishedQuests = 16506, kQuestTitle = 16507;
inline constexpr uint32_t kQuestText = 16508, kQuestPlot = 16510;

// A .mor
inline constexpr uint32_t kFaceParts = 23000, kFaceTints = 23001;

}  // namespace erfscope::saved
