// The backpack. An equipped item is never changed: its bonuses are in its wearer's stats already.
#include "game/meanings/pointers.h"
#include "game/meanings/wording.h"
#include "game/saves/save_edits.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr int64_t kHighestPower = 1000;

int64_t value_or_base_cost(SavedGame& save, const Appraisal& item, const Field& runes, EditPlan& plan) {
  std::optional<int64_t> value = item_value(save.rows, item);
  for (const Field& name : runes) {
    if (name.text().empty() || !value) continue;
    const DocumentPtr rune = save.lookup.find(name.text() + ".uti");
    const auto worth =
        rune && rune->tree ? item_value(save.rows, appraisal_of_template(Field(*rune->tree))) : std::nullopt;
    value = worth ? std::optional(std::min<int64_t>(*value + *worth, INT32_MAX)) : std::nullopt;
  }
  if (!value) plan.warn("The game's tables of prices are not open, so the item's value becomes its base cost.");
  return value.value_or(item.base_cost);
}

class ItemEditor {
 public:
  ItemEditor(SavedGame& save, const PlacedField& item, EditPlan& plan)
      : save_(save),
        item_(item),
        plan_(plan),
        original_(save.template_of(item)),
        appraisal_{item[saved::kBaseCost].integer().value_or(0), item[saved::kMaterial].integer().value_or(0),
                   save.properties_of(item), original_ ? Field(*original_->tree)["BaseItem"].integer() : std::nullopt} {
  }

  Status discard(int64_t id) {
    if (item_[saved::kIrremovable].integer() > 0)
      plan_.warn("The game does not let this item be dropped. A quest may need it.");
    plan_.erase(item_);
    if (const PlacedField mark = find_number(save_.party[saved::kNewItems], id, saved::kNewItemId)) plan_.erase(mark);
    return {};
  }

  Status set_stack(std::string_view text) {
    const auto largest = appraisal_.base_item ? largest_stack(save_.rows, *appraisal_.base_item) : std::nullopt;
    const int64_t stack = TRY(parse_between(text, 1, largest.value_or(INT32_MAX), "this item's stack"));
    if (!largest && stack > item_[saved::kStack].integer())
      plan_.warn("This item's template or its kind is not open, so it is not known how many fit in a stack.");
    return plan_.set(item_[saved::kStack], cat(stack), "the stack");
  }

  Status set_material(std::string_view text) {
    appraisal_.material = TRY(parse_between(text, 0, INT32_MAX, "a material's id"));
    warn_if_nameless("materialtypes", appraisal_.material);
    TRY(plan_.set(item_[saved::kMaterial], cat(appraisal_.material), "the material"));
    return set_value();
  }

  Status change_properties(const CardEdit& edit) {
    std::vector<ItemProperty>& properties = appraisal_.properties;
    if (edit.deed == Deed::kAddProperty) {
      if (properties.empty() && !original_)
        plan_.warn("This item's template is not open. Any properties that it has from there are lost.");
      properties.push_back({TRY(parse_between(edit.value, 0, INT32_MAX, "a property's id")), 1});
      warn_if_nameless("itemprps", properties.back().id);
    } else {
      const int64_t index = TRY(parse_between(edit.subject, 0, std::ssize(properties) - 1, "a property's place"));
      const auto property = properties.begin() + static_cast<ptrdiff_t>(index);
      if (edit.deed == Deed::kPower) property->power = TRY(parse_between(edit.value, 0, kHighestPower, "a power"));
      if (edit.deed == Deed::kRemoveProperty) properties.erase(property);
    }
    if (properties.empty())
      return fail(ErrorKind::kInvalid,
                  "the last property cannot be removed: without any, the game gives the item those of its template");
    TRY(write_list(saved::kProperties, &ItemProperty::id));
    TRY(write_list(saved::kPowers, &ItemProperty::power));
    TRY(write_list(saved::kPropertyEffects, &ItemProperty::effect));
    TRY(write_list(saved::kPropertyVisuals, &ItemProperty::visual));
    return set_value();
  }

 private:
  void warn_if_nameless(std::string_view table, int64_t id) {
    if (save_.rows.find(table, id).name.empty()) plan_.warn(cat("No open table has a row ", id, "."));
  }

  Status write_list(uint32_t label, int64_t ItemProperty::* member) {
    if (!item_[label]) return fail(ErrorKind::kNotFound, "this save has no lists of an item's properties");
    Branch list{.kind = NodeKind::kList};
    for (const ItemProperty& property : appraisal_.properties) list.children.push_back({.text = cat(property.*member)});
    plan_.changes.push_back({.path = item_[label].path(), .value = std::move(list)});
    return {};
  }

  Status set_value() {
    return plan_.set(item_[saved::kValue], cat(value_or_base_cost(save_, appraisal_, item_[saved::kRunes], plan_)),
                     "an item's value");
  }

  SavedGame& save_;
  const PlacedField& item_;
  EditPlan& plan_;
  DocumentPtr original_;
  Appraisal appraisal_;
};

// After all that is there.
std::string next_position(const Field& backpack) {
  std::array<float, 2> highest = {-1, -1};
  for (const Field& item : backpack) {
    const Floats position = item[saved::kPosition].floats();
    for (size_t axis = 0; axis < std::min(position.size(), highest.size()); ++axis)
      highest[axis] = std::max(highest[axis], position[axis]);
  }
  return cat(shortest(highest[0] + 1), " ", shortest(highest[1] + 1), " 0");
}

}  // namespace

Status plan_item_edit(SavedGame& save, const CardEdit& edit, EditPlan& plan) {
  const int64_t id = parse_signed(edit.owner).value_or(-1);
  const PlacedField item = find_number(save.party[saved::kBackpack], id, saved::kObjectId);
  if (!item) return fail(ErrorKind::kNotFound, "that item is not in the backpack, and only those can be changed");
  ItemEditor editor(save, item, plan);
  if (edit.deed == Deed::kDiscard) return editor.discard(id);
  if (edit.deed == Deed::kStack) return editor.set_stack(edit.value);
  return edit.deed == Deed::kMaterial ? editor.set_material(edit.value) : editor.change_properties(edit);
}

Status plan_gift(SavedGame& save, const Tree& tree, const Document& item, EditPlan& plan) {
  if (item.content_type != "UTI" || !is_dragon_age(item))
    return fail(ErrorKind::kInvalid, item.name, " is not an item of Dragon Age (.uti)");
  const PlacedField backpack = save.party[saved::kBackpack];
  const PlacedField counter = object_id_counter(save.root);
  const std::map<int64_t, uint32_t> used = TRY(object_ids(tree));
  const int64_t id = std::max(counter.integer().value_or(0), used.empty() ? 0 : used.rbegin()->first) + 1;
  if (id > INT32_MAX) return fail(ErrorKind::kLimit, "this save has no object id left");
  if (const auto capacity = save.party[saved::kCapacity].integer(); capacity >= 0 && capacity <= backpack.size())
    plan.warn(cat("The backpack is full: it has room for ", counted(*capacity, "item"), "."));
  if (!save.lookup.locate(file_name_of(item.name)))
    plan.warn(cat("The game has to have ", file_name_of(item.name), " too, for a save holds only its name."));

  const Field fields(*item.tree);
  const std::string stem = lower(stem_of(item.name));
  const std::string tag = fields["Tag"].text();
  const Appraisal appraisal = appraisal_of_template(fields);
  const int64_t ability = fields["AbilityID"].integer().value_or(-1);
  Branch gift = struct_of("ITL1", {{saved::kTemplate, stem},
                                   {saved::kPosition, next_position(backpack)},
                                   {saved::kObjectId, cat(id)},
                                   {saved::kValue, cat(value_or_base_cost(save, appraisal, {}, plan))},
                                   {saved::kStack, "1"},
                                   {saved::kItemAbility, cat(ability < 0 ? saved::kNoAbility : ability)},
                                   {saved::kRecipe, cat(fields["CraftingRecipeID"].integer().value_or(0))},
                                   {saved::kBaseCost, cat(appraisal.base_cost)},
                                   {saved::kTag, equals_ignoring_case(tag, stem) ? "" : tag},
                                   {saved::kDroppable, "1"},
                                   {saved::kMaterial, cat(appraisal.material)},
                                   {saved::kShownProperty, cat(saved::kNoAbility)},
                                   {saved::kHeraldry, cat(fields["Heraldry"].integer().value_or(0))}});
  TRY(plan.append(backpack, std::move(gift), "items"));
  return plan.set(counter, cat(id), "the last object id");
}

}  // namespace erfscope
