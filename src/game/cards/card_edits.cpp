// What a card's edit comes to, in changes of fields.
#include "game/cards/card.h"
#include "game/meanings/wording.h"
#include "game/saves/save_edits.h"
#include "shapes/tree/tree_path.h"

namespace erfscope {
namespace {

FieldChange setting(std::string path, std::string text) {
  return {.path = std::move(path), .value = {.text = std::move(text)}};
}

// A talk string's own text counts before its id's.
FieldChange setting_words(const Tree& tree, Trail trail, const std::string& text) {
  const Node& talk = trail.back();
  const std::string path = path_of(trail);
  if (talk.size > 1) return setting(join_path(path, path_step(talk, tree.child(talk, 1))), text);
  return {.verb = Verb::kAdd, .path = path + "/0", .value = {.text = text}};
}

void plan_appending(Trail list, const CardEdit& edit, EditPlan& plan) {
  const std::string path = path_of(list);
  const uint32_t size = list.back().size;
  if (edit.subject == "PropertyID") {
    Branch property{.type = cat("struct ", size), .kind = NodeKind::kStruct};
    property.children = {{.name = "PropertyID", .type = "int32", .text = edit.value},
                         {.name = "PropertyPower", .type = "int32", .text = "1"}};
    plan.changes.push_back({.verb = Verb::kAdd, .path = path + "/-", .value = std::move(property)});
    return;
  }
  plan.changes.push_back({.verb = Verb::kCopy, .path = path + "/-", .from = cat(path, "/", size - 1)});
  plan.changes.push_back(setting(cat(path, "/", size, "/", edit.subject), edit.value));
}

Status plan_field_edit(const Document& document, const CardEdit& edit, EditPlan& plan) {
  const std::vector<Node> trail = TRY(resolve_path(*document.tree, edit.owner));
  const Node& node = trail.back();
  if (edit.deed == Deed::kErase) {
    plan.changes.push_back({.verb = Verb::kRemove, .path = edit.owner});
  } else if (edit.deed == Deed::kAppend) {
    plan_appending(trail, edit, plan);
  } else if (node.kind == NodeKind::kTalk) {
    plan.changes.push_back(setting_words(*document.tree, trail, edit.value));
  } else {
    const std::string text = edit.deed == Deed::kMoney ? cat(TRY(parse_coins(edit.value))) : edit.value;
    if (document.editor->can_edit(node)) TRY(document.editor->edit(trail, text));
    plan.changes.push_back(setting(edit.owner, text));
  }
  if (is_origins_save(document) && (node.id == saved::kCreatureRace || node.id == saved::kAppearanceGender))
    plan.warn("Race and gender also live in the appearance, the face and plot flags, which do not follow.");
  return {};
}

Result<DocumentPtr> source_of_edit(GameFiles& game, SavedGame& save, const CardEdit& edit,
                                   std::optional<ResourceId> source) {
  const std::string_view extension = edit.deed == Deed::kGive ? ".uti" : ".mor";
  const std::string name = cat(trim(edit.value), edit.value.contains('.') ? "" : extension);
  if (!source) source = save.lookup.locate(name);
  if (!source) return fail(ErrorKind::kNotFound, name, " is not open");
  return game.documents.open(*source);
}

}  // namespace

Result<EditPlan> plan_card_edit(GameFiles& game, ResourceId resource, const CardEdit& edit,
                                std::optional<ResourceId> source) {
  const DocumentPtr document = TRY(game.documents.open(resource));
  EditPlan plan;
  if (edit.deed <= Deed::kErase) {
    TRY(check_editable(*document));
    TRY(plan_field_edit(*document, edit, plan));
    return plan;
  }
  TRY(check_origins_save(*document));
  SavedGame save(game, resource, *document);
  if (edit.deed <= Deed::kApproval) {
    TRY(plan_member_edit(save, edit, plan));
  } else if (edit.deed <= Deed::kRemoveProperty) {
    TRY(plan_item_edit(save, edit, plan));
  } else if (edit.deed <= Deed::kClearFlag) {
    TRY(plan_flag(save, edit, plan));
  } else if (edit.deed == Deed::kPartyMoney) {
    TRY(plan.set(save.party[saved::kMoney], cat(TRY(parse_coins(edit.value))), "money"));
  } else if (edit.deed == Deed::kDropAddIn) {
    TRY(plan_dropped_add_in(save, edit.value, plan));
  } else {
    const DocumentPtr taken = TRY(source_of_edit(game, save, edit, source));
    TRY(edit.deed == Deed::kGive ? plan_gift(save, *document->tree, *taken, plan) : plan_face(save, *taken, plan));
  }
  return plan;
}

Result<std::vector<std::string>> apply_card_edit(GameFiles& game, ResourceId resource, const CardEdit& edit,
                                                 std::optional<ResourceId> source) {
  EditPlan plan = TRY(plan_card_edit(game, resource, edit, source));
  std::vector<Edit> edits;
  for (FieldChange& change : plan.changes)
    edits.push_back({.kind = OperationKind::kChangeField, .target = resource, .change = std::move(change)});
  TRY(game.changes.apply(edits));
  return std::move(plan.warnings);
}

}  // namespace erfscope
