#include "edit/field_change.h"

#include "base/reflection.h"
#include "edit/table_edit.h"
#include "shapes/tree/tree_path.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

class FieldChanger {
 public:
  FieldChanger(Draft& draft, const std::function<void()>& on_step) : draft_(draft), on_step_(on_step) {}

  Status run(const FieldChange& change) {
    TRY(check_editable(*draft_.document()));
    if (change.verb == Verb::kAdd) return add(change.path, change.value);
    if (change.verb == Verb::kRemove) return remove(change.path);
    if (change.verb == Verb::kReplace) return put(change.path, change.value);
    const std::vector<Node> source = TRY(resolve_path(tree(), change.from));
    Branch branch = TRY(branch_of(tree(), source));
    if (change.verb == Verb::kMove) {
      const std::string from = path_of(source);
      const std::string holder = resolve_path(tree(), split_last(change.path).first).transform(path_of).value_or("");
      if (cat(holder, "/").starts_with(cat(from, "/")))
        return fail(ErrorKind::kInvalid, "a field cannot be moved into itself");
      TRY(remove(from));
    }
    return add(change.path, std::move(branch));
  }

 private:
  const Tree& tree() const { return *draft_.document()->tree; }
  const Editor& editor() const { return *draft_.document()->editor; }

  static std::pair<std::string_view, std::string_view> split_last(std::string_view path) {
    const size_t slash = path.rfind('/');
    return {path.substr(0, slash == std::string_view::npos ? 0 : slash), path.substr(slash + 1)};
  }

  Status tell(Result<bool> has_stepped) {
    if (TRY(std::move(has_stepped))) on_step_();
    return {};
  }

  Status on_child(Reshaping::Kind kind, std::vector<Node> trail, Branch branch = {}) {
    if (trail.size() < 2) return fail(ErrorKind::kInvalid, "the root itself stays. Name one of its fields");
    const uint32_t index = trail.back().index;
    const std::string field = named_path_of(trail);
    trail.pop_back();
    return within(tell(draft_.reshape({kind, std::move(trail), index, std::move(branch)})), field);
  }

  Status remove(std::string_view path) { return on_child(Reshaping::Kind::kErase, TRY(resolve_path(tree(), path))); }

  Status put(std::string_view path, Branch branch) {
    std::vector<Node> trail = TRY(resolve_path(tree(), path));
    const Node node = trail.back();
    if (branch.kind == NodeKind::kList && branch.type.empty() && node.kind == NodeKind::kValue) {
      std::vector<std::string> numbers;
      for (const Branch& number : branch.children) numbers.push_back(number.text.value_or("?"));
      branch = {.text = join(numbers, " ")};
    }
    const bool is_part = trail.size() > 1 && trail[trail.size() - 2].kind == NodeKind::kTalk;
    const bool is_value =
        branch.kind == NodeKind::kValue && (branch.type.empty() || branch.type == node.type) && branch.exact.empty();
    if (is_value && (branch.text || is_part) && editor().can_edit(node))
      return tell(draft_.replace(path, branch.text.value_or("")));
    const bool can_be_null = node.kind != NodeKind::kValue || !to_number(tree().value(node));
    if (branch.is_null && !can_be_null)
      return fail(ErrorKind::kInvalid, named_path_of(trail), " is a number, and cannot be null");
    if (!node.name.empty() || node.id) std::tie(branch.name, branch.id) = std::pair(std::string(node.name), node.id);
    return on_child(Reshaping::Kind::kPut, std::move(trail), std::move(branch));
  }

  Status add(std::string_view path, Branch branch) {
    const auto [above, step] = split_last(path);
    std::vector<Node> parent = TRY(resolve_path(tree(), above));
    parent.back() = tree().follow(parent.back());
    const std::string place = parent.size() > 1 ? named_path_of(parent) : "the root";
    const Node holder = parent.back();
    if (holder.kind == NodeKind::kValue || holder.kind == NodeKind::kBroken)
      return fail(ErrorKind::kInvalid, place, " (", holder.type, ") has no fields or items to add to");
    std::optional<uint64_t> index = holder.size;
    if (holder.kind == NodeKind::kList) {
      if (step != "-") index = parse_unsigned(step);
      if (!index || *index > holder.size)
        return fail(ErrorKind::kNotFound, place, " has ", counted(holder.size, "item"), ", so a new one goes at 0 to ",
                    holder.size, ", or at -");
      branch.name.clear();
      branch.id.reset();
    } else if (step != "-") {
      const Result<std::vector<Node>> present = resolve_path(tree(), path);
      // XML may repeat a name, and the new element then goes before the one that is named.
      if (present && (!draft_.document()->text_page || step.starts_with('@'))) return put(path, std::move(branch));
      if (present) index = present->back().index;
      const Branch named = TRY(within(editor().name_field(holder, step), place));
      std::tie(branch.name, branch.id) = std::tie(named.name, named.id);
      if (branch.type.empty()) branch.type = named.type;
    } else if (branch.name.empty() && !branch.id) {
      return fail(ErrorKind::kInvalid, place, " is no list, so what is added to it needs a name");
    }
    return within(tell(draft_.reshape(
                      {Reshaping::Kind::kInsert, std::move(parent), static_cast<uint32_t>(*index), std::move(branch)})),
                  place);
  }

  Draft& draft_;
  const std::function<void()>& on_step_;
};

Result<std::string> text_member(const JsonValue& json, std::string_view name) {
  if (const auto* text = std::get_if<std::string>(&json[name].held)) return *text;
  return fail(ErrorKind::kInvalid, "it needs \"", name, "\", as a string");
}

Result<PatchOperation> read_operation(const JsonValue& json) {
  const std::string op = TRY(text_member(json, "op"));
  const std::optional<Verb> verb = enumerator_named<Verb>(op);
  if (!verb)
    return fail(ErrorKind::kInvalid, "\"op\" is one of ", join(enumerator_names<Verb>(), ", "), ", and not \"", op,
                "\"");
  PatchOperation operation{{*verb, TRY(text_member(json, "path"))}};
  if (verb == Verb::kCopy || verb == Verb::kMove) operation.change.from = TRY(text_member(json, "from"));
  if (verb != Verb::kAdd && verb != Verb::kReplace) return operation;
  if (!std::ranges::contains(std::get<JsonValue::Object>(json.held), "value", &JsonMember::name))
    return fail(ErrorKind::kInvalid, "it needs a \"value\"");
  if (!json["value"]["file"].is_null()) {
    operation.file = TRY(text_member(json["value"], "file"));
  } else {
    operation.change.value = TRY(branch_from_json(json["value"]));
  }
  return operation;
}

}  // namespace

Status change_field(Draft& draft, const FieldChange& change, const std::function<void()>& on_step) {
  if (!draft.document()->talk) return FieldChanger(draft, on_step).run(change);
  // The game finds a string only in the slot of its id, so all slots are filled anew.
  Draft trial(draft.document());
  const std::function<void()> unheeded = [] {};
  TRY(FieldChanger(trial, unheeded).run(change));
  if (!trial.is_changed()) return {};
  TableEdit table = TRY(TableEdit::begin(draft.document()));
  table.grid = TRY(editable_grid(*trial.document()));
  if (draft.rewrite(TRY(table.finish()))) on_step();
  return {};
}

Result<std::vector<PatchOperation>> read_patch(std::string_view text) {
  const JsonValue json = TRY(parse_json(text));
  const auto* items = std::get_if<JsonValue::Array>(&json.held);
  if (items == nullptr)
    return fail(ErrorKind::kInvalid, R"(a patch is an array, as in [{"op": "replace", "path": "Cost", "value": 5}])");
  std::vector<PatchOperation> operations;
  for (const JsonValue& item : *items) {
    const std::string number = cat("operation ", operations.size() + 1);
    PatchOperation& operation = operations.emplace_back(TRY(within(read_operation(item), number)));
    operation.label = cat(number, " (", enumerator_name(operation.change.verb), " ", operation.change.path, ")");
  }
  return operations;
}

}  // namespace erfscope
