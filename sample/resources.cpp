#include "builders/story_builder.h"
#include "builders/table_builder.h"
#include "builders/texture_builder.h"
#include "pictures.h"
#include "sample.h"

namespace erfscope::sample {
namespace {

// They follow the ids of the items.
enum StringId : uint32_t {
  kKeeper = kLanternDescriptionId + 1,
  kWisp,
  kPost,
  kQuest,
  kJournalAsked,
  kJournalDone,
  kGreeting,
  kAskWho,
  kAnswerWho,
  kOfferHelp,
  kTask,
  kAccept,
  kLeave,
  kWaiting,
  kReport,
  kThanks,
};

struct Translated {
  uint32_t id;
  const char* english;
  const char* german;
};

constexpr auto kStrings = std::to_array<Translated>({
    {kSwordNameId, "Wickblade", "Dochtklinge"},
    {kSwordDescriptionId, "Forged from the iron of a fallen lamp post. It is always a little warm.",
     "Aus dem Eisen eines gestürzten Laternenpfahls geschmiedet. Sie ist immer ein wenig warm."},
    {kLanternNameId, "Lantern of Ashmere", "Laterne von Aschenmoor"},
    {kLanternDescriptionId, "Its flame leans towards the nearest dry path.",
     "Ihre Flamme neigt sich zum nächsten trockenen Pfad."},
    {kKeeper, "Keeper Odrun", "Hüterin Odrun"},
    {kWisp, "Marsh Wisp", "Irrlicht"},
    {kPost, "Lamp Post", "Laternenpfahl"},
    {kQuest, "A Light in the Marsh", "Ein Licht im Moor"},
    {kJournalAsked, "Odrun has asked you to bring her lantern back from the marsh.",
     "Odrun bittet dich, ihre Laterne aus dem Moor zurückzuholen."},
    {kJournalDone, "The lantern burns over Ashmere again.", "Die Laterne brennt wieder über Aschenmoor."},
    {kGreeting, "Mind your step. The marsh is dark tonight.",
     "Gib acht, wohin du trittst. Das Moor ist heute Nacht finster."},
    {kAskWho, "Who are you?", "Wer seid Ihr?"},
    {kAnswerWho, "I keep the light. Or I did, until a wisp made off with it.",
     "Ich hüte das Licht. Bis ein Irrlicht es mir gestohlen hat."},
    {kOfferHelp, "Can I help?", "Kann ich helfen?"},
    {kTask, "Follow the glow to the drowned mill, and bring my lantern home.",
     "Folge dem Schein zur versunkenen Mühle und bring meine Laterne heim."},
    {kAccept, "You will have it by dawn.", "Bis zum Morgen habt Ihr sie."},
    {kLeave, "I must go.", "Ich muss gehen."},
    {kWaiting, "Any sign of my lantern?", "Eine Spur von meiner Laterne?"},
    {kReport, "Here it is.", "Hier ist sie."},
    {kThanks, "Bless you. Take this blade: it has lit my way long enough.",
     "Hab Dank. Nimm diese Klinge, sie hat mir lange genug geleuchtet."},
});

constexpr const char* kPlotGuid = "5A1E77C0DE1A4E7B9A54E2E0A5A11A27";
enum PlotFlag : uint16_t { kAccepted = 0, kDone = 1, kLanternPlaced = 2, kHasLantern = 256 };

Bytes talk_table(const char* Translated::* language) {
  tables::Strings strings;
  for (const Translated& string : kStrings) strings.emplace_back(string.id, string.*language);
  return tables::listed_talk(strings);
}

Files table_files() {
  using namespace tables;
  return {
      {"longsword_variation_lnt.gda",
       gda({{"ID", kInt},
            {"Label"},
            {"ModeType"},
            {"ModeSubType"},
            {"ModelVariation"},
            {"IconName"},
            {"DefaultMaterial", kInt}},
           {{cat(kSwordVariation), "Wickblade", "lsw", "lnt", "", "ico_lnt_sword", "2"}})},
      {"prcscr_lnt.gda", gda({{"ID", kInt}, {"AreaListName"}, {"Script"}}, {{"7301001", "any", "lnt_lantern"}})},
      // Nobody's list has the last column, which leaves a name to try against its hash.
      {"apr_base_lnt.gda",
       gda({{"ID", kInt},
            {"Label"},
            {"String_Ref", kInt},
            {"ModelType"},
            {"ModelRace"},
            {"Creature_Type", kInt},
            {"Height", kFloat},
            {"DefaultEffectFlags", kInt},
            {"BloodPool", kInt},
            {"Targetable", kBool},
            {"GlowRadius", kFloat}},
           {{"7301", "Marsh wisp", std::to_string(kWisp), "S", "C", "6", "0.8", "96", "0", "1", "4.5"},
            {"7302", "Keeper", std::to_string(kKeeper), "P", "H", "2", "1.7", "0", "2", "1", "0"},
            {"7303", "Wisp, distant", std::to_string(kWisp), "S", "C", "8", "0.4", "133", "0", "0", "12"}})},
      {"placeable_types_lnt.gda", gda({{"ID", kInt},
                                       {"Label"},
                                       {"StrRef", kInt},
                                       {"ModelName"},
                                       {"OcclusionFactor", kFloat},
                                       {"StateController"},
                                       {"Health", kInt}},
                                      {{"7301", "Sword in the lamp post", std::to_string(kPost), "w_lsw_lnt_0", "0.25",
                                        "StateCnt_Informational", "40"}})},
  };
}

Bytes conversation() {
  return story::conversation({7, 0}, {{"OWNER", kGreeting, {1, 3, 6}},
                                      {.speaker = "PLAYER", .talk_id = kAskWho, .next = {2}, .visibility = 1},
                                      {"OWNER", kAnswerWho, {3, 6}},
                                      {"PLAYER", kOfferHelp, {4}, {kPlotGuid, kDone, false}},
                                      {"OWNER", kTask, {5, 6}},
                                      {"PLAYER", kAccept, {}, {}, {kPlotGuid, kAccepted}},
                                      {"PLAYER", kLeave},
                                      {"OWNER", kWaiting, {8, 10}, {kPlotGuid, kAccepted}},
                                      {"PLAYER", kReport, {9}, {kPlotGuid, kHasLantern}},
                                      {"OWNER", kThanks, {}, {}, {kPlotGuid, kDone, true, "lnt_lantern"}},
                                      {"PLAYER", kLeave, {0}, {}, {}, "Not yet. Remind me?"}});
}

Bytes plot() {
  return story::plot({kPlotGuid,
                      {{kAccepted, "LNT_ACCEPTED", kJournalAsked},
                       {kDone, "LNT_DONE", kJournalDone, true},
                       {kLanternPlaced, "LNT_LANTERN_PLACED"},
                       {kHasLantern, "LNT_HAS_LANTERN"}},
                      kQuest,
                      "lnt_lantern",
                      {1U << kLanternPlaced}});
}

constexpr std::string_view kScriptSource = R"(// Runs whenever an area loads: see prcscr_lnt.gda.

const int LANTERN_COUNT = 1;

void main()
{
    object oHero = GetHero();

    /* The hero gets the lantern only once. */
    if (!IsObjectValid(GetItemPossessedBy(oHero, "lnt_lantern")))
    {
        CreateItemOnObject(R"lnt_lantern.uti", oHero, LANTERN_COUNT);
    }
}
)";

// The same, compiled. The numbers of its engine functions are invented.
Bytes compiled_script() {
  return story::compiled_script({
      "1E00 00000008 2000",  // call main, and end
      "0500 01F6 00",        // GetHero
      "0405",
      "\"lnt_lantern",                     //
      "0301 FFFFFFF8 0004",                //
      "0500 02A3 02 0500 00CE 01",         // GetItemPossessedBy, IsObjectValid
      "2203 1F00 00000032",                // unless it is missing, skip to the end
      "0403 00000001 0301 FFFFFFF8 0004",  //
      "0460",
      "\"lnt_lantern.uti",           //
      "0500 00D4 03 1B00 FFFFFFFC",  // CreateItemOnObject
      "1B00 FFFFFFFC 2000",          //
  });
}

}  // namespace

Files resource_files() {
  Files files = table_files();
  files.insert(files.end(), {{"lantern_ashmere_en-us.tlk", talk_table(&Translated::english)},
                             {"lantern_ashmere_de-de.tlk", talk_table(&Translated::german)},
                             {"ico_lnt_sword.dds", texture::dds(sword_icon(), "")},
                             {"ico_lnt_lantern.dds", texture::dds(lantern_icon(), "DXT5")},
                             {"lnt_lantern.nss", to_bytes(kScriptSource)},
                             {"lnt_lantern.ncs", compiled_script()},
                             {"lnt100cr_keeper.dlg", conversation()},
                             {"lnt000pt_lantern.plo", plot()}});
  return files;
}

Files save_files() {
  const story::Save save = {
      .name = "Ashmere",
      .area = "Ashmere Marsh",
      .area_tag = "lnt100ar_marsh",
      .story =
          "A wisp has carried the keeper's lantern into the marsh, and you have promised to bring it back by dawn.",
      .level = 7,
      .seconds = 45'296,
      .copper = 123'456,
      .companions = {{"lnt100cr_keeper", kKeeper}, {"lnt100cr_wisp", kWisp, false}},
      .backpack = {"lnt_sword", "lnt_lantern"},
      .add_ins = {{"lantern_ashmere", "The Lantern of Ashmere"}}};
  return {{"Ashmere.das", story::save_state(save)},
          {"Ashmere.das.met", story::save_meta(save)},
          {"screen.dds", texture::dds(marsh_screenshot(), "DXT1")}};
}

}  // namespace erfscope::sample
