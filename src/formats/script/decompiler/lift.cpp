// Goes through a function in the order of the file. The jumps of &&, || and ?: become expressions, and the others stay.
#include "base/limits.h"
#include "formats/script/decompiler/symbolic_stack.h"

namespace erfscope::script {
namespace {

class Lifter {
 public:
  using Kind = Expression::Kind;

  Lifter(Program& program, const Flow& flow, uint32_t function)
      : program_(program),
        code_(program.code),
        flow_(flow),
        function_(program.functions[function]),
        stack_(program.cells, function_.body, at_) {}

  Status run(uint32_t end) {
    const Routine& routine = function_.routine;
    for (uint32_t cell = 0; cell < routine.results.value_or(0) + routine.parameters.value_or(0); ++cell)
      stack_.variables.push_back(function_.first_cell + cell);
    const size_t frame = stack_.variables.size();
    std::unordered_map<uint32_t, uint32_t> statement_at;
    for (at_ = routine.first; at_ < end;) {
      if (is_target(at_)) TRY(placed(arrive()));
      statement_at[at_] = static_cast<uint32_t>(function_.body.size());
      if (stack_.size() == stack_.variables.size()) stack_.statement_start = at_;
      flow_.depths[at_] ? TRY(placed(take(end))) : pass_dead_step();
    }
    TRY(placed(stack_.settle()));
    statement_at[end] = static_cast<uint32_t>(function_.body.size());
    for (Statement& statement : function_.body) {
      if (statement.kind < Statement::Kind::kJump || statement.kind > Statement::Kind::kJumpUnless) continue;
      const auto found = statement_at.find(statement.target);
      if (found == statement_at.end() && !statement.is_dead)
        return malformed_at(code_[statement.first].instruction.offset, "a jump leads into an expression");
      statement.target = found == statement_at.end() ? kNowhere : found->second;
    }
    if (function_.role != Function::Role::kGlobals) return {};
    program_.globals.assign(stack_.variables.begin() + static_cast<ptrdiff_t>(std::min(frame, stack_.variables.size())),
                            stack_.variables.end());
    for (const uint32_t cell : program_.globals) program_.cells[cell].home = Cell::Home::kGlobal;
    return {};
  }

 private:
  Status placed(Status status) const {
    if (status || status.error().offset()) return status;
    return malformed_at(code_[std::min<size_t>(current_, code_.size() - 1)].instruction.offset,
                        status.error().message());
  }

  // Of a jump that is no part of an expression.
  bool is_target(uint32_t at) const { return flow_.jumps_to[at] > ends_of_expressions_.count(at); }

  bool is_exit(uint32_t at) const {
    for (int drops = 0; drops < 3 && at < function_.routine.end && code_[at].op == Op::kDrop; ++drops) ++at;
    return at < function_.routine.end && code_[at].op == Op::kReturn;
  }

  // All paths to a place have to have the same variables.
  Status meet(uint32_t at) {
    TRY(stack_.settle());
    if (is_exit(at) && variables_at_.contains(at)) return {};
    copied_ += stack_.variables.size();
    if (copied_ > limits::kScriptStackCells * (size_t{16} + (code_.size() / 64)))
      return fail(ErrorKind::kLimit, "it has too many variables for its jumps");
    const auto known = variables_at_.try_emplace(at, stack_.variables).first;
    return known->second == stack_.variables ? Status()
                                             : fail(ErrorKind::kUnsupported, "two paths meet with different variables");
  }

  Status arrive() {
    if (!flow_.depths[at_]) return {};
    if (falls_through_) return meet(at_);
    if (!variables_at_.contains(at_)) return fail(ErrorKind::kUnsupported, "code is entered only from further down");
    stack_.variables = variables_at_.at(at_);
    return {};
  }

  void pass_dead_step() {
    const Step& step = code_[at_++];
    Statements& body = function_.body;
    if (step.op == Op::kJump)
      body.push_back({.kind = Statement::Kind::kJump, .first = at_ - 1, .target = step.target, .is_dead = true});
    if (step.op == Op::kJump || step.op == Op::kDrop || step.op == Op::kNothing || step.op == Op::kReturn) return;
    if (body.empty() || body.back().kind != Statement::Kind::kUnreached)
      body.push_back({.kind = Statement::Kind::kUnreached, .first = at_ - 1});
    ++body.back().target;
  }

  // The instructions up to `end`, which give one value.
  Result<Expression> take_operand(uint32_t first, uint32_t end) {
    const size_t before = stack_.size();
    if (++stack_.conditions > static_cast<int>(limits::kScriptNesting))
      return fail(ErrorKind::kLimit, "an expression is nested past the limit of ", limits::kScriptNesting);
    for (at_ = first; at_ < end;) TRY(take(end));
    if (at_ != end || stack_.size() <= before)
      return fail(ErrorKind::kUnsupported, "a branch of an expression gives no value");
    Result<Expression> value = stack_.pop(static_cast<uint32_t>(stack_.size() - before));
    --stack_.conditions;
    return value;
  }

  // After a copy of the value on top. It is false if neither && nor || follows.
  Result<bool> take_short_cut(uint32_t end) {
    const uint32_t at = at_ - 1;
    if (stack_.top() == nullptr || at + 3 >= end || !code_[at].copies_top() || code_[at + 1].op != Op::kJumpIfZero)
      return false;
    const uint32_t landing = code_[at + 1].target;
    const bool is_or = landing == at + 4 && landing < end && code_[at + 2].copies_top() &&
                       (code_[at + 3].op == Op::kJump || code_[at + 3].op == Op::kJumpIfZero);
    const uint32_t last = is_or ? code_[at + 3].target : landing - 1;
    if (last <= at + 1 || last >= end || code_[last].op != (is_or ? Op::kOr : Op::kAnd)) return false;
    Expression right = TRY(take_operand(is_or ? landing : at + 2, last));
    if (right.type.size() != 1) return fail(ErrorKind::kUnsupported, "a condition is more than one value");
    at_ = last + 1;
    if (!is_or) ends_of_expressions_.insert(at_);
    // The older compilers' || always evaluates both.
    const Kind kind = is_or && code_[at + 3].op == Op::kJumpIfZero ? Kind::kBinary : Kind::kShortCut;
    TRY(stack_.push(make_expression(kind, {kInt}, listed(TRY(stack_.pop(1)), std::move(right)), code_[last].op)));
    return true;
  }

  Status take_branch(const Step& step, uint32_t end) {
    const uint32_t other = step.target;
    const bool has_else = step.op == Op::kJumpIfZero && other > at_ && other < end &&
                          code_[other - 1].op == Op::kJump && flow_.depths[other - 1];
    const uint32_t after = has_else ? code_[other - 1].target : 0;
    Expression condition = TRY(stack_.pop(1));
    if (after > other && after <= end && flow_.depths[other - 1] > flow_.depths[at_]) {
      Expression yes = TRY(take_operand(at_, other - 1));
      Expression no = TRY(take_operand(other, after));
      if (yes.type.size() != no.type.size())
        return fail(ErrorKind::kUnsupported, "the branches of a choice differ in size");
      ends_of_expressions_.insert(after);
      const Type type = yes.type;
      return stack_.push(
          make_expression(Kind::kChoice, type, listed(std::move(condition), std::move(yes), std::move(no))));
    }
    TRY(stack_.emit({step.op == Op::kJumpIfZero ? Statement::Kind::kJumpUnless : Statement::Kind::kJumpIf,
                     listed(std::move(condition)), 0, other}));
    return meet(other);
  }

  Result<Expression> global_at(int64_t offset, int64_t count) {
    const std::vector<uint32_t>& globals = program_.globals;
    if (count <= 0 || offset + count > 0 || -offset > std::ssize(globals))
      return fail(ErrorKind::kUnsupported, "it uses a global that is not known");
    const uint32_t first = globals.end()[offset];
    if (globals.end()[offset + count - 1] != first + count - 1)
      return fail(ErrorKind::kUnsupported, "it copies several globals as one");
    for (uint32_t cell = first; cell + 1 < first + count; ++cell) program_.cells[cell].joins_next = true;
    return variable_of(program_.cells, first, static_cast<uint32_t>(count));
  }

  Result<Expression> variable_in(const Step& step, int64_t count) {
    const bool is_global = (step.op >= Op::kStoreGlobal && step.op <= Op::kIncrementGlobal) ||
                           step.op == Op::kStoreGlobalElement || step.op == Op::kLoadGlobalElement;
    if (step.number(0) % kCellSize != 0 || step.number(1) % kCellSize != 0)
      return fail(ErrorKind::kUnsupported, "it uses a part of a cell");
    return is_global ? global_at(step.cells(0), count) : stack_.variable_at(step.cells(0), count);
  }

  void learn_type(const Expression& variable, const Type& type) {
    for (size_t at = 0; variable.kind == Kind::kVariable && at < type.size(); ++at) {
      char& known = program_.cells[variable.index + at].type;
      if (known == kAny) known = type[at];
    }
  }

  Status assign(Expression target, Expression value) {
    learn_type(target, value.type);
    const Type type = value.type;
    return stack_.push(make_expression(Kind::kAssignment, type, listed(std::move(target), std::move(value))));
  }

  Status take_load(const Step& step) { return stack_.push(TRY(variable_in(step, step.cells(1)))); }

  Status take_store(const Step& step) {
    if (step.op == Op::kStore && -step.cells(0) < 2 * step.cells(1))
      return fail(ErrorKind::kUnsupported, "it copies a value over itself");
    Expression target = TRY(variable_in(step, step.cells(1)));
    return assign(std::move(target), TRY(stack_.pop(static_cast<uint32_t>(step.cells(1)))));
  }

  Status take_element(const Step& step) {
    Expression array = TRY(variable_in(step, 1));
    const Type type = {element_type(array.type[0])};
    Expression element = make_expression(Kind::kElement, type, listed(std::move(array), TRY(stack_.pop(1))));
    const bool stores = step.op == Op::kStoreElement || step.op == Op::kStoreGlobalElement;
    return stores ? assign(std::move(element), TRY(stack_.pop(1))) : stack_.push(std::move(element));
  }

  Status take_step(const Step& step, uint32_t end) {
    Expression variable = TRY(variable_in(step, 1));
    const Op op = step.op == Op::kIncrement || step.op == Op::kIncrementGlobal ? Op::kIncrement : Op::kDecrement;
    const Expression* top = stack_.top();
    const bool was_read =
        top != nullptr && top->kind == Kind::kVariable && top->index == variable.index && top->type.size() == 1;
    if (was_read && (code_[at_ - 2].op == Op::kLoad || code_[at_ - 2].op == Op::kLoadGlobal))
      return stack_.push(make_expression(Kind::kStepAfter, {kInt}, listed(TRY(stack_.pop(1))), op));
    Expression stepped = make_expression(Kind::kStepBefore, {kInt}, listed(std::move(variable)), op);
    const Op load = step.op >= Op::kDecrementGlobal ? Op::kLoadGlobal : Op::kLoad;
    const bool is_read = at_ < end && !is_target(at_) && code_[at_].op == load &&
                         code_[at_].number(0) == step.number(0) && code_[at_].cells(1) == 1;
    at_ += is_read ? 1 : 0;
    return is_read ? stack_.push(std::move(stepped))
                   : stack_.emit({Statement::Kind::kEvaluation, listed(std::move(stepped))});
  }

  Status take_part(const Step& step) {
    const int32_t start = step.cells(1);
    const int32_t kept = step.cells(2);
    if (start < 0 || kept == 0 || start + kept > step.cells(0))
      return fail(ErrorKind::kUnsupported, "it keeps what is no part of a value");
    Expression whole = TRY(stack_.pop(static_cast<uint32_t>(step.cells(0))));
    const Type type = whole.type.substr(static_cast<size_t>(start), static_cast<size_t>(kept));
    if (whole.kind == Kind::kVariable)
      return stack_.push(
          variable_of(program_.cells, whole.index + static_cast<uint32_t>(start), static_cast<uint32_t>(kept)));
    return stack_.push(
        make_expression(Kind::kPart, type, listed(std::move(whole)), Op::kNothing, static_cast<uint32_t>(start)));
  }

  Status take_unary(const Step& step) {
    Expression operand = TRY(stack_.pop(1));
    const auto* whole = std::get_if<int64_t>(&operand.constant);
    const auto* fraction = std::get_if<float>(&operand.constant);
    if (step.op == Op::kNegate &&
        (fraction != nullptr || (whole != nullptr && operand.type[0] == kInt && *whole != INT32_MIN))) {
      operand.constant = whole != nullptr ? Value(-*whole) : Value(-*fraction);
      return stack_.push(std::move(operand));
    }
    const Type type = {step.instruction.type == kFloat ? kFloat : kInt};
    return stack_.push(make_expression(Kind::kUnary, type, listed(std::move(operand)), step.op));
  }

  // The types tell another game's function of the same number apart. Strings and resources stand for one another.
  Status take_engine_call(const Step& step) {
    const EngineFunction* called = find_engine_function(program_.engine, step.number(0));
    if (called == nullptr || step.number(1) > std::ssize(called->parameters))
      return fail(ErrorKind::kUnsupported, "an engine function is not known");
    const auto plain = [](char type) { return type == kResource ? kString : type; };
    std::vector<Expression> arguments;
    for (const Type& parameter : std::span(called->parameters).first(static_cast<size_t>(step.number(1)))) {
      const Expression& argument = arguments.emplace_back(TRY(stack_.pop(static_cast<uint32_t>(parameter.size()))));
      learn_type(argument, parameter);
      if (parameter[0] != kAny && argument.type[0] != kAny && plain(parameter[0]) != plain(argument.type[0]))
        return fail(ErrorKind::kUnsupported, "the arguments of engine function ", step.number(0), " do not fit ",
                    called->name);
    }
    return stack_.push(
        make_expression(Kind::kEngineCall, called->result, std::move(arguments), Op::kNothing, called->number));
  }

  Status take_call(const Step& step) {
    const uint32_t index = flow_.routine_at(step.target);
    const Function& callee = program_.functions[index];
    if (!callee.routine.parameters || callee.role == Function::Role::kStartUp ||
        callee.role == Function::Role::kGlobals)
      return fail(ErrorKind::kUnsupported, "it calls what is no function");
    const uint32_t results = callee.routine.results.value_or(0);
    std::vector<Expression> arguments;
    for (uint32_t left = *callee.routine.parameters; left > 0;) {
      const uint32_t bottom = callee.first_cell + results;
      uint32_t wanted = 1;
      while (wanted < left && program_.cells[bottom + left - wanted - 1].joins_next) ++wanted;
      const Expression& argument =
          arguments.emplace_back(TRY(wanted > 1 ? stack_.pop(wanted) : stack_.pop(left, true)));
      const auto size = static_cast<uint32_t>(argument.type.size());
      left -= size;
      for (uint32_t cell = bottom + left; cell + 1 < bottom + left + size; ++cell)
        program_.cells[cell].joins_next = true;
      learn_type(variable_of(program_.cells, bottom + left, size), argument.type);
    }
    if (!callee.routine.results && stack_.is_reserved_on_top())
      return fail(ErrorKind::kUnsupported, "it calls a function of which it is not known what it gives");
    const std::optional<Type> type = stack_.take_reserved(results);
    if (!type) return fail(ErrorKind::kUnsupported, "it calls a function without room for its result");
    learn_type(variable_of(program_.cells, callee.first_cell, results), *type);
    return stack_.push(make_expression(Kind::kCall, *type, std::move(arguments), Op::kNothing, index));
  }

  // The result is set and the function left, with nothing between but the dropping of variables.
  Status take_drop(const Step& step) {
    const Expression* top = stack_.top();
    const Expression* target = top != nullptr && top->kind == Kind::kAssignment ? top->operands.data() : nullptr;
    const bool sets_result = target != nullptr && target->kind == Kind::kVariable &&
                             target->index == function_.first_cell && target->type.size() == function_.routine.results;
    if (step.cells(0) > 0 || step.number(0) % kCellSize != 0)
      return fail(ErrorKind::kUnsupported, "it grows the stack by hand");
    auto count = static_cast<uint32_t>(-step.cells(0));
    const bool leaves =
        is_exit(at_) || (at_ < code_.size() && code_[at_].op == Op::kJump && is_exit(code_[at_].target));
    if (sets_result && leaves && count >= target->type.size()) {
      Expression assignment = TRY(stack_.pop(static_cast<uint32_t>(target->type.size())));
      count -= static_cast<uint32_t>(assignment.type.size());
      TRY(stack_.emit({Statement::Kind::kReturn, listed(std::move(assignment.operands[1]))}));
      returned_before_ = at_;
    }
    return stack_.drop(count);
  }

  Status leave(Statement statement) {
    falls_through_ = false;
    statement.is_dead = returned_before_ == at_ - 1 && !is_target(at_ - 1);
    return statement.is_dead ? stack_.settle() : stack_.emit(std::move(statement));
  }

  Status take(uint32_t end) {
    using enum Op;
    const Step& step = code_[current_ = at_++];
    falls_through_ = true;
    if (is_binary(step.op)) {
      Expression right = TRY(stack_.pop(operand_cells(step).second));
      return stack_.push(make_expression(Kind::kBinary, operator_result(step),
                                         listed(TRY(stack_.pop(operand_cells(step).first)), std::move(right)),
                                         step.op));
    }
    switch (step.op) {
      case kReserve: stack_.reserve(static_cast<char>(step.instruction.type)); return {};
      case kConstant:
        return stack_.push(
            {.type = {static_cast<char>(step.instruction.type)}, .constant = step.instruction.operands[0]});
      case kLoad:
      case kLoadGlobal:
      case kReference: return TRY(take_short_cut(end)) ? Status() : take_load(step);
      case kStore:
      case kStoreGlobal: return take_store(step);
      case kLoadElement:
      case kLoadGlobalElement:
      case kStoreElement:
      case kStoreGlobalElement:
      case kElementReference: return take_element(step);
      case kIncrement:
      case kDecrement:
      case kIncrementGlobal:
      case kDecrementGlobal: return take_step(step, end);
      case kNegate:
      case kComplement:
      case kNot: return take_unary(step);
      case kKeepPart: return take_part(step);
      case kEngineCall: return take_engine_call(step);
      case kCall: return take_call(step);
      case kDrop: return take_drop(step);
      case kJumpIfZero:
      case kJumpIfNotZero: return take_branch(step, end);
      case kJump:
        return leave({.kind = Statement::Kind::kJump, .target = step.target}).and_then([&] {
          return meet(step.target);
        });
      case kReturn: return leave({Statement::Kind::kReturn});
      case kAbort: return leave({Statement::Kind::kAbort});
      case kNothing: return {};
      default: return fail(ErrorKind::kUnsupported, "it has an instruction that no statement makes");
    }
  }

  Program& program_;
  const Code& code_;
  const Flow& flow_;
  Function& function_;
  uint32_t at_ = 0;  // the next instruction
  SymbolicStack stack_;
  uint32_t current_ = 0;
  uint32_t returned_before_ = kNowhere;
  bool falls_through_ = true;
  size_t copied_ = 0;
  std::multiset<uint32_t> ends_of_expressions_;  // once for each jump to them
  std::unordered_map<uint32_t, std::vector<uint32_t>> variables_at_;
};

}  // namespace

Status lift(Program& program, const Flow& flow, uint32_t function, uint32_t end) {
  return Lifter(program, flow, function).run(end);
}

}  // namespace erfscope::script
