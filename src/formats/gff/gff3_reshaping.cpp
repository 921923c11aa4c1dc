// Adding to and taking from a GFF3. These files are small, so each is simply written again.
#include "formats/gff/gff3_writer.h"
#include "formats/gff/gff_editors.h"
#include "formats/gff/rebuilding.h"

namespace erfscope {
namespace {

// For a list that has no item to go by.
Branch usual_item(std::string_view list) {
  const auto field = [](const char* name, const char* type) { return Branch{.name = name, .type = type}; };
  Branch item{.kind = NodeKind::kStruct};
  if (list == "PropertiesList") item.children = {field("PropertyID", "int32"), field("PropertyPower", "int32")};
  if (list == "VarTable") item.children = {field("Name", "string"), field("Type", "uint8"), field("Value", "int32")};
  return item;
}

// In some lists the structs' ids count up. In that of equipment they are slots, which may only look so.
bool counts_its_items(const Branch& list) {
  if (list.name == "PropertiesList") return true;
  for (uint32_t index = 0; index < list.children.size(); ++index) {
    if (gff3_struct_id(list.children[index].type) != index) return false;
  }
  return list.children.size() > 1 && list.name != "Equip_ItemList";
}

// A plain node leaves out the types that its neighbour has.
void take_types(Branch& branch, const Branch& model) {
  if (branch.type.empty() && model.type != "struct") branch.type = model.type;
  for (Branch& field : branch.children) {
    const auto namesake = std::ranges::find(model.children, field.name, &Branch::name);
    if (namesake != model.children.end()) take_types(field, *namesake);
  }
}

void fit_into_list(Branch& item, const Branch& list, uint32_t index) {
  const Branch model = list.children.empty() ? usual_item(list.name) : list.children[index > 0 ? index - 1 : 0];
  if (item.is_blank()) item = emptied(model);
  if (item.type == "struct") item.type = model.type;
  take_types(item, model);
  if (!counts_its_items(list) || item.kind != NodeKind::kStruct) return;
  uint32_t next = 0;
  for (const Branch& other : list.children) next = std::max(next, gff3_struct_id(other.type).value_or(0) + 1);
  if (item.type.empty() || std::ranges::contains(list.children, item.type, &Branch::type))
    item.type = cat("struct ", next);
}

}  // namespace

Result<Reshaped> reshape_gff3(const Gff3Tree& tree, Reshaping reshaping, const ReadOptions& options) {
  Branch root = TRY(branch_of(tree, std::span(reshaping.parent).first(1)));
  Branch& parent = branch_along(root, reshaping.parent);
  if (parent.kind == NodeKind::kTalk && reshaping.index == 0)
    return fail(ErrorKind::kInvalid, "a localised string keeps its id. ", kNoTalkId, " stands for none");
  if (reshaping.kind == Reshaping::Kind::kInsert && parent.kind == NodeKind::kList)
    fit_into_list(reshaping.branch, parent, reshaping.index);
  if (reshaping.kind == Reshaping::Kind::kPut) take_types(reshaping.branch, parent.children[reshaping.index]);
  apply_reshaping(parent, std::move(reshaping));
  Bytes bytes = TRY(write_gff3(root, {std::string(as_text(tree.bytes()).substr(4, 4)), tree.pages()}));
  TRY(check_written(root, bytes, options));
  return Reshaped{patch_between(tree.bytes(), bytes)};
}

}  // namespace erfscope
