#include "formats/script/decompiler/expression_printer.h"

#include "formats/script/disassembly.h"

namespace erfscope::script {
namespace {

using ExpressionKind = Expression::Kind;

struct Operator {
  std::string_view sign;
  int rank = 0;  // the higher binds first
};

// From Op::kAnd on.
constexpr auto kOperators = std::to_array<Operator>({{"&&", 4},
                                                     {"||", 3},
                                                     {"|", 5},
                                                     {"^", 6},
                                                     {"&", 7},
                                                     {"==", 8},
                                                     {"!=", 8},
                                                     {">=", 9},
                                                     {">", 9},
                                                     {"<", 9},
                                                     {"<=", 9},
                                                     {"<<", 10},
                                                     {">>", 10},
                                                     {">>>", 10},
                                                     {"+", 11},
                                                     {"-", 11},
                                                     {"*", 12},
                                                     {"/", 12},
                                                     {"%", 12}});
constexpr int kAssignmentRank = 1, kChoiceRank = 2, kUnaryRank = 13, kPrimaryRank = 14;

const Operator& operator_of(const Expression& binary) {
  return kOperators[static_cast<size_t>(binary.op) - static_cast<size_t>(Op::kAnd)];
}

// "function/place", from 1, or only the function for its result.
constexpr auto kMeanings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"events",
     " GetEventType GetCurrentEventType GetEventTypeRef Event/1 SetEventType/2 SetEventTypeRef/2 EnablevEvent/3 "},
    {"abi",
     " GetEffectAbilityID GetItemAbilityId HasAbility/2 AddAbility/2 RemoveAbility/2 IsAbilityAvailable/2 "
     "IsModalAbilityActive/2 SetEffectAbilityID/2 SetItemAbilityId/2 CommandUseAbility/1 CanUseConditionedAbility/2 "
     "Engine_SetModalAbilityGUI/2 "},
    {"tlk", " GetTlkTableString/1 GetStringByStringId/1 "},
    {"effects", " GetEffectType Effect/1 "},
    {"properties", " GetCreatureProperty/2 SetCreatureProperty/2 UpdateCreatureProperty/2 "},
    {"itemprps", " AddItemProperty/2 RemoveItemProperty/2 "},
    {"m2da",
     " GetM2DAInt/1 GetM2DAFloat/1 GetM2DAString/1 GetM2DAResource/1 GetM2DARows/1 GetM2DAColumns/1 "
     "GetM2DARowIdFromRowIndex/1 "},
    {"gender", " GetCreatureGender "},
    {"follower_state", " GetFollowerState SetFollowerState/2 "},
    {"bitm", " GetBaseItemType "},
});

std::string_view table_meant(std::string_view key) {
  const std::string word = cat(" ", key, " ");
  const auto found =
      std::ranges::find_if(kMeanings, [&](const auto& meaning) { return meaning.second.contains(word); });
  return found == kMeanings.end() ? "" : found->first;
}

int rank_of(const Expression& expression) {
  switch (expression.kind) {
    case ExpressionKind::kBinary:
    case ExpressionKind::kShortCut: return operator_of(expression).rank;
    case ExpressionKind::kAssignment: return kAssignmentRank;
    case ExpressionKind::kChoice: return kChoiceRank;
    case ExpressionKind::kUnary:
    case ExpressionKind::kStepBefore: return kUnaryRank;
    default: return kPrimaryRank;
  }
}

std::string literal(const Expression& constant) {
  std::string text = to_text(constant.constant);
  const char type = constant.type[0];
  if (type == kFloat) return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
  if (type == kObject && (text == "0" || text == "1")) return text == "0" ? "OBJECT_SELF" : "OBJECT_INVALID";
  if (type == kObject) return cat("object(", text, ")");
  if (type == kInt) return text;
  std::string quoted = type == kResource ? "R" : "";
  append_quoted(quoted, text);
  return quoted;
}

std::string member_name(const Type& whole, size_t index) {
  return whole == kVector ? std::string{"xyz"[index]} : cat("m", index + 1);
}

std::string members(const std::string& name, const Type& whole, size_t first, size_t count) {
  if (count >= whole.size()) return name;
  std::vector<std::string> parts;
  for (size_t at = first; at < std::min(first + count, whole.size()); ++at) parts.push_back(member_name(whole, at));
  return cat(name, ".", count == 1 ? parts[0] : cat("[", parts.front(), " ... ", parts.back(), "]"));
}

}  // namespace

ExpressionPrinter::ExpressionPrinter(const Program& program, Lookup* lookup) : program_(program), lookup_(lookup) {
  for (uint32_t cell = 0; cell < program.cells.size(); ++cell)
    starts_.push_back(cell > 0 && program.cells[cell - 1].joins_next ? starts_.back() : cell);
}

std::string ExpressionPrinter::type_name(const Type& type) {
  if (type.size() <= 1) return type.empty() ? "void" : cell_type_name(type[0]);
  if (type == kVector) return "vector";
  if (!std::ranges::contains(structs, type)) structs.push_back(type);
  return cat("struct s", std::ranges::find(structs, type) - structs.begin() + 1);
}

std::pair<uint32_t, Type> ExpressionPrinter::variable_around(uint32_t cell) const {
  Type type;
  for (uint32_t at = starts_[cell]; at < starts_.size() && starts_[at] == starts_[cell]; ++at)
    type += program_.cells[at].type;
  return {starts_[cell], type};
}

std::string ExpressionPrinter::variable_name(uint32_t cell) {
  const auto home = static_cast<size_t>(program_.cells[cell].home);
  const auto [known, is_new] = names_.try_emplace(starts_[cell]);
  if (is_new)
    known->second =
        program_.cells[cell].home == Cell::Home::kResult ? "result" : cat(std::string{"vprg"[home]}, counts_[home]++);
  return known->second;
}

std::string ExpressionPrinter::function_name(uint32_t function) {
  const Function& named = program_.functions[function];
  if (named.role == Function::Role::kMain) return named.routine.results > 0U ? "StartingConditional" : "main";
  const auto [known, is_new] = function_numbers_.try_emplace(function, named_functions.size() + 1);
  if (is_new) named_functions.push_back(function);
  return cat("sub", known->second);
}

std::string_view ExpressionPrinter::table_of(const Expression& expression) const {
  if (lookup_ == nullptr) return {};
  if (expression.kind == ExpressionKind::kEngineCall)
    return table_meant(find_engine_function(program_.engine, expression.index)->name);
  const auto known = expression.kind == ExpressionKind::kVariable ? tables_.find(expression.index) : tables_.end();
  return known == tables_.end() ? "" : known->second;
}

void ExpressionPrinter::note_assignment(const Expression& target, const Expression& value) {
  if (target.kind == ExpressionKind::kVariable) tables_[target.index] = table_of(value);
}

void ExpressionPrinter::name_number(const Expression& number, std::string_view table) {
  const std::optional<int64_t> id =
      table.empty() || program_.engine != Engine::kOrigins ? std::nullopt : to_integer(number.constant);
  if (std::string name = id ? lookup_->row_name(table, *id) : ""; !name.empty()) comments.push_back(std::move(name));
}

std::string ExpressionPrinter::operand(const Expression& expression, int lowest_rank) {
  return rank_of(expression) < lowest_rank ? cat("(", bare(expression), ")") : bare(expression);
}

std::string ExpressionPrinter::list(const std::vector<Expression>& expressions) {
  std::vector<std::string> parts;
  for (const Expression& one : expressions) parts.push_back(text(one));
  return join(parts, ", ");
}

std::string ExpressionPrinter::variable(const Expression& expression) {
  const auto [first, type] = variable_around(expression.index);
  return members(variable_name(first), type, expression.index - first, expression.type.size());
}

std::string ExpressionPrinter::assignment(const Expression& expression) {
  const Expression& target = expression.operands[0];
  const Expression& value = expression.operands[1];
  const bool is_update = value.kind == ExpressionKind::kBinary && value.op >= Op::kAdd &&
                         target.kind == ExpressionKind::kVariable && value.operands[0].kind == target.kind &&
                         value.operands[0].index == target.index && value.operands[0].type.size() == target.type.size();
  const std::string left = text(target);
  note_assignment(target, value);
  return is_update ? cat(left, " ", operator_of(value).sign, "= ", text(value.operands[1]))
                   : cat(left, " = ", text(value));
}

// A plot is known by its GUID in any call, and the number after it is its flag.
std::string ExpressionPrinter::call(const Expression& expression) {
  constexpr size_t kGuidDigits = 32;
  const bool is_own = expression.kind == ExpressionKind::kCall;
  const std::string name = is_own ? function_name(expression.index)
                                  : std::string(find_engine_function(program_.engine, expression.index)->name);
  const std::vector<Expression>& arguments = expression.operands;
  for (size_t at = 0; lookup_ != nullptr && at < arguments.size(); ++at) {
    if (!is_own) name_number(arguments[at], table_meant(cat(name, "/", at + 1)));
    const auto* guid = std::get_if<std::string>(&arguments[at].constant);
    if (guid == nullptr || guid->size() != kGuidDigits) continue;
    std::string plot =
        lookup_->plot_name(*guid, at + 1 < arguments.size() ? to_integer(arguments[at + 1].constant) : std::nullopt);
    if (!plot.empty()) comments.push_back(std::move(plot));
  }
  return cat(name, "(", list(arguments), ")");
}

std::string ExpressionPrinter::bare(const Expression& expression) {
  const std::vector<Expression>& parts = expression.operands;
  const int rank = rank_of(expression);
  const std::string_view step = expression.op == Op::kIncrement ? "++" : "--";
  switch (expression.kind) {
    case ExpressionKind::kConstant: return literal(expression);
    case ExpressionKind::kVariable: return variable(expression);
    case ExpressionKind::kElement: return cat(text(parts[0]), "[", text(parts[1]), "]");
    case ExpressionKind::kPart:
      return members(operand(parts[0], rank), parts[0].type, expression.index, expression.type.size());
    case ExpressionKind::kGroup: return cat("[", list(parts), "]");
    case ExpressionKind::kAssignment: return assignment(expression);
    case ExpressionKind::kStepBefore: return cat(step, text(parts[0]));
    case ExpressionKind::kStepAfter: return cat(text(parts[0]), step);
    case ExpressionKind::kEngineCall:
    case ExpressionKind::kCall: return call(expression);
    case ExpressionKind::kChoice:
      return cat(operand(parts[0], rank + 1), " ? ", operand(parts[1], rank + 1), " : ", operand(parts[2], rank));
    case ExpressionKind::kUnary: {
      const std::string inner = operand(parts[0], rank);
      if (expression.op == Op::kNegate) return inner.starts_with('-') ? cat("-(", inner, ")") : "-" + inner;
      return cat(expression.op == Op::kNot ? "!" : "~", inner);
    }
    case ExpressionKind::kBinary:
    case ExpressionKind::kShortCut: break;
  }
  if (expression.op == Op::kEqual || expression.op == Op::kNotEqual) name_number(parts[1], table_of(parts[0]));
  return cat(operand(parts[0], rank), " ", operator_of(expression).sign, " ", operand(parts[1], rank + 1));
}

}  // namespace erfscope::script
