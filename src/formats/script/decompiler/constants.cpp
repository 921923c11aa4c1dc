// Includes leave hundreds of globals that are set once and never change.
#include "formats/script/decompiler/program.h"

namespace erfscope::script {
namespace {

struct GlobalUses {
  std::vector<bool> is_read;
  std::vector<bool> is_written;
};

// A listing is not changed, so what it touches has to stay.
void note_uses_in_listing(const Program& program, const Routine& routine, GlobalUses& uses) {
  for (const Step& step : std::span(program.code).subspan(routine.first, routine.end - routine.first)) {
    const bool is_of_global = (step.op >= Op::kStoreGlobal && step.op <= Op::kIncrementGlobal) ||
                              step.op == Op::kStoreGlobalElement || step.op == Op::kLoadGlobalElement;
    const int64_t first = std::ssize(program.globals) + step.cells(0);
    const int64_t end = std::min<int64_t>(first + std::max(step.cells(1), 1), std::ssize(program.globals));
    for (int64_t at = std::max<int64_t>(first, 0); is_of_global && at < end; ++at)
      uses.is_written[program.globals[static_cast<size_t>(at)]] = true;
  }
}

GlobalUses uses_of(Program& program) {
  using Kind = Expression::Kind;
  GlobalUses uses{std::vector<bool>(program.cells.size()), std::vector<bool>(program.cells.size())};
  const auto mark = [](const Expression& variable, std::vector<bool>& marks) {
    if (variable.kind == Kind::kVariable) std::fill_n(marks.begin() + variable.index, variable.type.size(), true);
  };
  for (Function& function : program.functions) {
    if (function.form == Function::Form::kListing) note_uses_in_listing(program, function.routine, uses);
    for_each_expression(function.body, [&](const Expression& expression) {
      mark(expression, uses.is_read);
      if (expression.kind >= Kind::kAssignment && expression.kind <= Kind::kStepAfter)
        mark(expression.operands[0], uses.is_written);
    });
  }
  return uses;
}

bool is_literal(const Expression& expression) {
  return expression.kind == Expression::Kind::kConstant ||
         (expression.kind == Expression::Kind::kGroup && std::ranges::all_of(expression.operands, is_literal));
}

}  // namespace

void fold_constants(Program& program) {
  const auto set_up = std::ranges::find(program.functions, Function::Role::kGlobals, &Function::role);
  if (set_up == program.functions.end() || set_up->form != Function::Form::kStructured) return;
  const GlobalUses uses = uses_of(program);
  std::unordered_map<uint32_t, Expression> values;
  const auto put_value = [&](Expression& expression) {
    const auto known = expression.kind == Expression::Kind::kVariable ? values.find(expression.index) : values.end();
    if (known != values.end()) expression = known->second;
  };
  Statements kept;
  for (Statement& statement : std::exchange(set_up->body, {})) {
    Statements one;
    one.push_back(std::move(statement));
    for_each_expression(one, put_value);
    const std::vector<Expression>& parts = one[0].expressions;
    const bool is_set = one[0].kind == Statement::Kind::kDeclaration && parts.size() == 2 && is_literal(parts[1]);
    const uint32_t cell = is_set ? parts[0].index : 0;
    const auto has = [&](const std::vector<bool>& marks) {
      return std::any_of(marks.begin() + cell, marks.begin() + cell + static_cast<ptrdiff_t>(parts[0].type.size()),
                         std::identity());
    };
    const bool is_alone = is_set && parts[0].type.size() == 1 && !program.cells[cell].joins_next &&
                          (cell == 0 || !program.cells[cell - 1].joins_next);
    if (!is_set || has(uses.is_written) || (!is_alone && (has(uses.is_read) || parts[0].type.size() == 1))) {
      kept.push_back(std::move(one[0]));
      continue;
    }
    values[cell] = parts[1];
    ++program.folded_constants;
  }
  for (Function& function : program.functions) for_each_expression(function.body, put_value);
  set_up->body = std::move(kept);
}

}  // namespace erfscope::script
