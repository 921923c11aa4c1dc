#include "formats/script/decompiler/symbolic_stack.h"

#include "base/limits.h"

namespace erfscope::script {
namespace {

Failure unusual(std::string_view what) { return fail(ErrorKind::kUnsupported, what); }

}  // namespace

Expression make_expression(Expression::Kind kind, Type type, std::vector<Expression> operands, Op op, uint32_t index) {
  Expression made{kind, std::move(type), index, op};
  for (const Expression& operand : operands)
    made.height = std::max(made.height, static_cast<uint16_t>(operand.height + 1));
  made.operands = std::move(operands);
  return made;
}

Expression variable_of(const std::vector<Cell>& cells, uint32_t first, uint32_t count) {
  Expression variable{.kind = Expression::Kind::kVariable, .index = first};
  for (const Cell& cell : std::span(cells).subspan(first, count)) variable.type += cell.type;
  return variable;
}

Expression* SymbolicStack::top() { return pending_.empty() || is_reserved_on_top() ? nullptr : &pending_.back().value; }

Status SymbolicStack::push(Expression value) {
  if (value.height > limits::kScriptNesting)
    return fail(ErrorKind::kLimit, "an expression is nested past the limit of ", limits::kScriptNesting);
  if (value.type.empty()) return emit({Statement::Kind::kEvaluation, listed(std::move(value))});
  pending_cells_ += value.type.size();
  pending_.push_back({std::move(value), false, next_step_});
  return {};
}

void SymbolicStack::reserve(char type) {
  ++pending_cells_;
  pending_.push_back({{.type = {type}}, true});
}

Result<Expression> SymbolicStack::pop(uint32_t count, bool at_most) {
  if (count == 0 || count > size()) return unusual("it takes more from the stack than lies there");
  std::vector<Expression> parts;
  Type type;
  while (type.size() < count && (parts.empty() || !at_most)) {
    // A value that is used in part, or a cell that has never been set, has to have a name.
    if (!pending_.empty() && (is_reserved_on_top() || top()->type.size() > count - type.size())) {
      if (!parts.empty() && !is_reserved_on_top()) return unusual("an operand is only a part of a value");
      TRY(settle());
    }
    if (pending_.empty()) {
      const auto taken = static_cast<uint32_t>(at_most ? 1 : count - type.size());
      parts.push_back(TRY(variable_at(-int64_t{taken}, taken)));
      variables.resize(variables.size() - taken);
    } else {
      parts.push_back(std::move(pending_.back().value));
      pending_.pop_back();
      pending_cells_ -= parts.back().type.size();
    }
    type.insert(0, parts.back().type);
  }
  std::ranges::reverse(parts);
  return parts.size() == 1 ? std::move(parts[0]) : make_expression(Expression::Kind::kGroup, type, std::move(parts));
}

std::optional<Type> SymbolicStack::take_reserved(uint32_t count) {
  if (count > pending_.size() ||
      !std::all_of(pending_.end() - count, pending_.end(), [](const Pending& one) { return one.is_reserved; }))
    return {};
  Type type;
  for (; type.size() < count; pending_.pop_back()) type.insert(0, pending_.back().value.type);
  pending_cells_ -= count;
  return type;
}

Result<Expression> SymbolicStack::variable_at(int64_t offset, int64_t count) {
  if (count <= 0 || offset + count > 0 || -offset > std::ssize(*this))
    return unusual("it reaches outside its own part of the stack");
  const auto first = static_cast<size_t>(std::ssize(*this) + offset);
  const auto cells = static_cast<uint32_t>(count);
  TRY(settle(first + cells));
  for (uint32_t at = 0; at + 1 < cells; ++at) {
    const uint32_t cell = variables[first + at];
    if (variables[first + at + 1] != cell + 1 || cells_[cell].home != cells_[cell + 1].home)
      return unusual("it copies several variables as one");
    cells_[cell].joins_next = true;
  }
  return variable_of(cells_, variables[first], cells);
}

Status SymbolicStack::drop(uint32_t count) {
  if (count > size()) return unusual("it drops more than lies on the stack");
  const size_t rest = size() - count;
  if (top() != nullptr && top()->type.size() <= count)
    TRY(emit({Statement::Kind::kEvaluation, listed(TRY(pop(static_cast<uint32_t>(top()->type.size()))))}));
  if (rest == size()) return {};
  if (conditions > 0) return unusual("a statement stands inside an expression");
  TRY(settle());
  for (; variables.size() > rest; variables.pop_back()) {
    if (kept_values_.contains(variables.back()))
      add_statement({.kind = Statement::Kind::kRelease, .target = variables.back()});
  }
  return {};
}

Status SymbolicStack::emit(Statement statement) {
  if (conditions > 0) return unusual("a statement stands inside an expression");
  TRY(settle());
  add_statement(std::move(statement));
  return {};
}

void SymbolicStack::add_statement(Statement statement) {
  statement.first = statement_start;
  out_.push_back(std::move(statement));
}

Status SymbolicStack::settle(size_t up_to) {
  for (; variables.size() < up_to; pending_.pop_front()) {
    Pending& next = pending_.front();
    if (conditions > 0 && !next.is_reserved) return unusual("a value is used twice inside an expression");
    const auto first = static_cast<uint32_t>(cells_.size());
    const auto count = static_cast<uint32_t>(next.value.type.size());
    for (const char type : next.value.type) {
      variables.push_back(static_cast<uint32_t>(cells_.size()));
      cells_.push_back({.type = type, .joins_next = cells_.size() + 1 < first + count});
    }
    pending_cells_ -= count;
    Statement declaration{Statement::Kind::kDeclaration, listed(variable_of(cells_, first, count))};
    if (!next.is_reserved) declaration.expressions.push_back(std::move(next.value));
    if (!next.is_reserved) kept_values_.insert(first);
    add_statement(std::move(declaration));
    if (!next.is_reserved) statement_start = next.end;
  }
  return {};
}

}  // namespace erfscope::script
