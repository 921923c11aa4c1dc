// A save's heading and tabs, with the two short ones.
#include "formats/save/save.h"
#include "game/cards/card_kinds.h"
#include "game/saves/saved_game.h"
#include "game/saves/slots.h"

namespace erfscope {
namespace {

void write_save_heading(CardWriter& out, SavedGame& save) {
  const SaveSlot slot = slot_of(out.game, out.resource).value_or(SaveSlot());
  const DocumentPtr meta = slot.meta ? out.game.documents.open(*slot.meta).value_or(nullptr) : nullptr;
  const Field words = meta && are_one_save(out.document, *meta) ? Field(*meta->tree) : Field();
  const PartyMember hero = save.hero();
  const auto name_of = [&](std::string_view table, double id) {
    return save.rows.find(table, static_cast<int64_t>(std::clamp<double>(std::isnan(id) ? 0 : id, 0, INT32_MAX)))
        .name_or_id();
  };
  const std::string place = words[saved::kAreaName].text();
  out.card.title = words[saved::kSaveName].text();
  out.card.picture = slot.screenshot;
  out.card.description = cat(hero.name, " · level ", to_text(hero.base(saved::kLevelStat)), " ",
                             name_of("cla", hero.base(saved::kClassStat)), " · ",
                             place.empty() ? save.root[saved::kCampaign][saved::kAreaTag].text() : place, " · ",
                             as_duration(save.root[saved::kPlayer][saved::kPlayed].integer().value_or(0)));
}

std::string state_in_install(const AddIns& add_ins, std::string_view uid) {
  const AddIn* listed = add_ins.list().find(uid);
  if (listed == nullptr) listed = add_ins.offers().find(uid);
  if (listed == nullptr) return add_ins.list().is_binding() ? "not installed" : "";
  return why_off(*listed) ? "installed, but off" : "installed";
}

void write_add_ins(CardWriter& out, const SavedGame& save) {
  const AddIns& installed = out.game.resolver().playthrough().add_ins();
  out.section("").note = cat(
      "A save lists more than it needs.",
      installed.list().is_binding() ? "" : " Open the game's folder in Documents to see which of them are installed.");
  for (const PlacedField& add_in : save.root[saved::kAddIns]) {
    const std::string uid = add_in[saved::kAddInUid].text();
    const std::string title = add_in[saved::kAddInTitle].text();
    CardLine& line = out.line(title.empty() ? uid : title, uid, add_in);
    line.note = state_in_install(installed, uid);
    line.offers.push_back(offer_to("Drop", {.deed = Deed::kDropAddIn, .value = uid}));
  }
}

void write_hero_face(CardWriter& out, SavedGame& save) {
  const PlacedField field = save.hero().field[saved::kFace];
  const Result<ResourceId> face =
      out.game.workspace.open_inside(out.resource).transform([](uint32_t id) { return ResourceId{id, 0}; });
  const DocumentPtr document = face ? out.game.documents.open(*face).value_or(nullptr) : nullptr;
  out.section("");
  if (field) {
    out.current().offers = {offer_to("Replace from a file", {Deed::kFace}, Asking::kFile),
                            offer_to("Replace with an open face", {Deed::kFace}, Asking::kText, ".mor")};
  }
  if (!document || !document->tree) return void(out.current().note = "This save holds no face that can be read.");
  out.card.face = *face;
  out.line("Face", document->name, field).link = Whereabouts{*face};
  CardWriter inner(out.game, *face, *document);
  inner.tab = out.tab;
  write_face(inner, PlacedField(*document->tree));
  std::ranges::move(inner.card.sections, std::back_inserter(out.card.sections));
}

}  // namespace

void write_save(CardWriter& out, const CardQuery& query) {
  SavedGame save(out.game, out.resource, out.document);
  write_save_heading(out, save);
  out.card.tabs = {"Party", "Inventory", "Quests", "Add-ins", "Face"};
  const bool is_known = query.tab && std::ranges::contains(out.card.tabs, *query.tab);
  const auto begin = [&](std::string_view tab) {
    out.tab = tab;
    out.group.clear();
    return !query.tab || tab == (is_known ? *query.tab : out.card.tabs[0]);
  };
  if (begin("Party")) write_party(out, save);
  if (begin("Inventory")) write_inventory(out, save);
  if (begin("Quests")) write_quests(out, save, query);
  if (begin("Add-ins")) write_add_ins(out, save);
  if (begin("Face")) write_hero_face(out, save);
}

}  // namespace erfscope
