#include "formats/addin/addin.h"

#include "formats/xml/xml.h"
#include "shapes/tree/placed_field.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

bool is_called(const Field& element, std::string_view name) { return equals_ignoring_case(element.node().name, name); }
std::string text_of(const Field& field) { return std::string(trim(field.text())); }

std::vector<PlacedField> items_of(const Document& document) {
  std::vector<PlacedField> items;
  if (!is_xml(document)) return items;
  const PlacedField root(*document.tree);
  // A list that was pasted together has several roots.
  const auto add_from = [&](const PlacedField& list) {
    if (!is_called(list, "AddInsList") && !is_called(list, "OfferList")) return;
    for (const PlacedField& item : list) {
      if (is_called(item, "AddInItem") || is_called(item, "OfferItem")) items.push_back(item);
    }
  };
  for (const PlacedField& list : root["Manifest"] ? root["Manifest"] : root) add_from(list);
  return items;
}

// The default text, else the English one, else any.
PlacedField localised(const PlacedField& element) {
  for (const PlacedField& choice : {element["@DefaultText"], element["en-us"], element}) {
    if (!text_of(choice).empty()) return choice;
  }
  for (const PlacedField& choice : element) {
    if (choice.tag() == kXmlElement && !text_of(choice).empty()) return choice;
  }
  return {};
}

AddIn read_add_in(const PlacedField& item) {
  AddIn add_in = {.uid = text_of(item["@UID"]),
                  .title = text_of(localised(item["Title"])),
                  .version = text_of(item["Version"]),
                  .extended_module = text_of(item["@ExtendedModuleUID"]),
                  .priority = parse_signed(text_of(item["@Priority"])),
                  .is_enabled = text_of(item["@Enabled"]) != "0",
                  .is_offer = is_called(item, "OfferItem"),
                  .is_official = text_of(item["@BioWare"]) == "1",
                  .type = text_of(item["Type"]),
                  .game_version = text_of(item["GameVersion"]),
                  .path = item.path(),
                  .line = item.node().line};
  if (add_in.title.empty()) add_in.title = text_of(item["@Name"]);
  if (add_in.title.empty()) add_in.title = add_in.uid;
  for (const PlacedField& needed : item["PrereqList"]) {
    std::string uid = text_of(needed["@microContentID"]);
    if (uid.empty()) uid = text_of(needed["@UID"] ? needed["@UID"] : needed);
    if (needed.tag() == kXmlElement && !uid.empty()) add_in.prerequisites.push_back({uid, text_of(needed["@Title"])});
  }
  for (const PlacedField& folder : item["FileList"]) {
    if (folder["@src"]) add_in.files.push_back({text_of(folder["@src"]), text_of(folder["@Type"])});
  }
  return add_in;
}

std::string campaign_name(std::string_view module) {
  if (module.empty()) return "Nothing: it stands alone";
  if (equals_ignoring_case(module, "Single Player")) return "Dragon Age: Origins";
  if (equals_ignoring_case(module, "DAO_PRC_EP_1")) return "Awakening";
  return std::string(module);
}

Summary::Card card_of(const PlacedField& item) {
  const AddIn add_in = read_add_in(item);
  Summary::Card card = {add_in.title, text_of(localised(item["Description"]))};
  const auto add = [&card](std::string label, const PlacedField& field) {
    card.add("", {std::move(label), text_of(field), field.path()});
  };
  add("UID", item["@UID"]);
  add("Version", item["Version"]);
  const std::string campaign = campaign_name(add_in.extended_module);
  if (!add_in.is_offer) {
    card.add("", {"Extends", campaign, item["@ExtendedModuleUID"].path(), "",
                  campaign == add_in.extended_module ? "" : add_in.extended_module});
  }
  add("Priority", item["@Priority"]);
  // An offer is neither on nor off.
  if (!add_in.is_offer) card.add("", {"Enabled", add_in.is_enabled ? "Yes" : "No", item["@Enabled"].path()});
  if (text_of(item["@RequiresAuthorization"]) == "1")
    card.add("", {"Needs authorisation", "Yes", item["@RequiresAuthorization"].path()});
  std::vector<std::string> needed;
  for (const AddIn::Prerequisite& prerequisite : add_in.prerequisites) needed.push_back(prerequisite.name());
  card.add("", {"Needs", join(needed, ", "), item["PrereqList"].path()});
  add("Publisher", localised(item["Publisher"]));
  add("Web address", localised(item["URL"]));
  add("Released", item["ReleaseDate"]);
  add("Game version", item["GameVersion"]);
  for (const AddIn::Folder& folder : add_in.files) {
    const bool is_own = equals_ignoring_case(folder.type, "addin");
    card.add("Installs into",
             {folder.source, is_own ? "The add-in's own folder" : "Files for the whole game", item["FileList"].path()});
  }
  return card;
}

bool recognises(const Document& document) {
  const std::string root = lower(document.content_type);
  return is_xml(document) && (root == "manifest" || root == "addinslist" || root == "offerlist");
}

// Other programs have manifests too, so one without add-ins is just XML.
Status read_add_ins(Document& document) {
  Summary summary;
  for (const PlacedField& item : items_of(document)) summary.cards.push_back(card_of(item));
  if (summary.cards.empty()) return {};
  document.facts.add_count("add-ins", summary.cards.size());
  document.summary = std::make_shared<Summary>(std::move(summary));
  return {};
}

}  // namespace

std::vector<AddIn> add_ins_of(const Document& document) {
  std::vector<AddIn> add_ins;
  for (const PlacedField& item : items_of(document)) add_ins.push_back(read_add_in(item));
  return add_ins;
}

bool is_add_in_manifest(const Document& document) {
  if (!is_xml(document) || !equals_ignoring_case(document.content_type, "Manifest")) return false;
  const std::string type = lower(text_of(Field(*document.tree)["Manifest"]["@Type"]));
  return type.empty() || type == "addin" || type == "offer";
}

const Format kAddInFormat = {recognises, read_add_ins};

}  // namespace erfscope
