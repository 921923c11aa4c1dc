#include "support/script_machines.h"

#include <deque>
#include <random>

namespace erfscope::script {
namespace {

struct Word {
  double number = 0;
  std::string text;
  std::map<double, double> elements;
  bool operator==(const Word&) const = default;
};
using Words = std::vector<Word>;

Word word_of(const Value& constant) {
  return {to_number(constant).value_or(0), to_number(constant) ? "" : to_text(constant)};
}

// Whole numbers stay small, so that none overflows.
Words apply_operator(Op op, const Words& a, const Words& b) {
  const double x = a[0].number;
  const double y = b.empty() ? 0 : b[0].number;
  const auto truth = [](bool holds) { return Words{Word{holds ? 1.0 : 0.0}}; };
  const auto whole = [](double number) { return Words{Word{std::fmod(number, 1000) + 0.0}}; };
  switch (op) {
    case Op::kAnd: return truth(x != 0 && y != 0);
    case Op::kOr: return truth(x != 0 || y != 0);
    case Op::kEqual: return truth(a == b);
    case Op::kNotEqual: return truth(a != b);
    case Op::kLess: return truth(x < y);
    case Op::kAtMost: return truth(x <= y);
    case Op::kGreater: return truth(x > y);
    case Op::kAtLeast: return truth(x >= y);
    case Op::kNot: return truth(x == 0);
    case Op::kNegate: return {Word{0 - x}};
    case Op::kComplement: return whole(-x - 1);
    case Op::kBitOr: return whole(static_cast<int>(x) | static_cast<int>(y));
    case Op::kBitAnd: return whole(static_cast<int>(x) & static_cast<int>(y));
    case Op::kSubtract: return whole(x - y);
    case Op::kMultiply: return whole(x * y);
    default: break;
  }
  Words sum = a;
  for (size_t at = 0; at < sum.size(); ++at)
    sum[at] = {whole(a[at].number + b[at].number)[0].number, a[at].text + b[at].text};
  return sum;
}

class StubEngine {
 public:
  StubEngine(Engine engine, uint32_t seed) : engine_(engine), random_(seed) {}

  const EngineFunction& function(int64_t number) const { return *find_engine_function(engine_, number); }
  bool is_spent() const { return calls.size() >= 300; }

  Words call(const EngineFunction& called, const std::vector<Words>& arguments) {
    std::string line(called.name);
    for (const Words& argument : arguments) {
      for (const Word& word : argument) append(line, " ", to_text(word.number), word.text);
      line += ',';
    }
    if (!is_spent()) calls.push_back(line);
    Words answer(called.result.size());
    for (Word& word : answer) word.number = static_cast<double>(random_() % 3);
    return answer;
  }

  std::vector<std::string> calls;

 private:
  Engine engine_;
  std::mt19937 random_;
};

class StackMachine {
 public:
  StackMachine(const Code& code, StubEngine& engine) : code_(code), engine_(engine) {}

  void run() {
    while (next_ != kNowhere && !engine_.is_spent()) take(code_[next_++]);
  }

 private:
  Words pop(size_t count) {
    const Words top(stack_.end() - static_cast<ptrdiff_t>(count), stack_.end());
    stack_.resize(stack_.size() - count);
    return top;
  }
  void push(const Words& words) { stack_.insert(stack_.end(), words.begin(), words.end()); }

  Words::iterator place(const Step& step) {
    const bool is_global = (step.op >= Op::kStoreGlobal && step.op <= Op::kIncrementGlobal) ||
                           step.op == Op::kStoreGlobalElement || step.op == Op::kLoadGlobalElement;
    return (is_global ? stack_.begin() + globals_ : stack_.end()) + step.cells(0);
  }

  void call_engine(const Step& step) {
    const EngineFunction& called = engine_.function(step.number(0));
    std::vector<Words> arguments;
    while (std::ssize(arguments) < step.number(1)) arguments.push_back(pop(called.parameters[arguments.size()].size()));
    push(engine_.call(called, arguments));
  }

  void take(const Step& step) {
    using enum Op;
    if (is_binary(step.op)) {
      const Words right = pop(operand_cells(step).second);
      return push(apply_operator(step.op, pop(operand_cells(step).first), right));
    }
    switch (step.op) {
      case kReserve: stack_.emplace_back(); break;
      case kConstant: stack_.push_back(word_of(step.instruction.operands[0])); break;
      case kLoad:
      case kLoadGlobal: push({place(step), place(step) + step.cells(1)}); break;
      case kStore:
      case kStoreGlobal: std::copy(stack_.end() - step.cells(1), stack_.end(), place(step)); break;
      case kIncrement:
      case kIncrementGlobal: ++place(step)->number; break;
      case kDecrement:
      case kDecrementGlobal: --place(step)->number; break;
      case kLoadElement:
      case kLoadGlobalElement: stack_.back() = {std::map(place(step)->elements)[stack_.back().number]}; break;
      case kStoreElement:
      case kStoreGlobalElement:
        place(step)->elements[stack_.back().number] = stack_.end()[-2].number;
        pop(1);
        break;
      case kNegate:
      case kComplement:
      case kNot: push(apply_operator(step.op, pop(1), {})); break;
      case kKeepPart: {
        const Words whole = pop(static_cast<size_t>(step.cells(0)));
        push({whole.begin() + step.cells(1), whole.begin() + step.cells(1) + step.cells(2)});
        break;
      }
      case kDrop: pop(static_cast<size_t>(-step.cells(0))); break;
      case kEngineCall: call_engine(step); break;
      case kCall: returns_.push_back(std::exchange(next_, step.target)); break;
      case kReturn:
        next_ = returns_.back();
        returns_.pop_back();
        break;
      case kJump: next_ = step.target; break;
      case kJumpIfZero:
      case kJumpIfNotZero:
        if ((pop(1)[0].number == 0) == (step.op == kJumpIfZero)) next_ = step.target;
        break;
      case kBeginGlobals:
        globals_ = std::ssize(stack_);
        stack_.emplace_back();
        break;
      case kEndGlobals: pop(1); break;
      case kAbort: next_ = kNowhere; break;
      default: break;
    }
  }

  const Code& code_;
  StubEngine& engine_;
  Words stack_;
  std::vector<uint32_t> returns_ = {kNowhere};
  ptrdiff_t globals_ = 0;
  uint32_t next_ = 0;
};

class TreeMachine {
 public:
  TreeMachine(const Program& program, StubEngine& engine) : program_(program), engine_(engine) {}

  void run() {
    for (const Function::Role role : {Function::Role::kGlobals, Function::Role::kMain}) {
      for (const Function& function : program_.functions) {
        if (function.role == role) call(function, {});
      }
    }
  }

 private:
  enum class Way : uint8_t { kOn, kBreak, kContinue, kReturn };
  using Kind = Expression::Kind;

  bool has_ended() const { return engine_.is_spent() || has_aborted_; }
  Word& cell(uint32_t index) {
    return (program_.cells[index].home == Cell::Home::kGlobal ? globals_ : frames_.back())[index];
  }
  bool holds(const Expression& condition) { return value(condition)[0].number != 0; }

  void set(uint32_t first, const Words& words) {
    for (const Word& word : words) cell(first++) = word;
  }

  Words call(const Function& function, const std::vector<Words>& arguments) {
    const uint32_t results = function.routine.results.value_or(0);
    frames_.emplace_back();
    uint32_t end = function.first_cell + results + function.routine.parameters.value_or(0);
    for (const Words& argument : arguments) set(end -= static_cast<uint32_t>(argument.size()), argument);
    const uint32_t outer = std::exchange(result_, function.first_cell);
    run_all(function.body);
    result_ = outer;
    Words result = value({.kind = Kind::kVariable, .type = Type(results, kAny), .index = function.first_cell});
    frames_.pop_back();
    return result;
  }

  Words called_with(const Expression& expression) {
    std::vector<Words> arguments(expression.operands.size());
    for (size_t at = arguments.size(); at-- > 0;) arguments[at] = value(expression.operands[at]);
    if (has_ended()) return Words(expression.type.size());
    if (expression.kind == Kind::kCall) return call(program_.functions[expression.index], arguments);
    return engine_.call(engine_.function(expression.index), arguments);
  }

  Words value(const Expression& expression) {
    const std::vector<Expression>& parts = expression.operands;
    Words words;
    switch (expression.kind) {
      case Kind::kConstant: return {word_of(expression.constant)};
      case Kind::kVariable:
        while (words.size() < expression.type.size())
          words.push_back(cell(expression.index + static_cast<uint32_t>(words.size())));
        return words;
      case Kind::kElement: words = value(parts[1]); return {{std::map(cell(parts[0].index).elements)[words[0].number]}};
      case Kind::kPart:
        words = value(parts[0]);
        return {words.begin() + expression.index, words.begin() + expression.index + std::ssize(expression.type)};
      case Kind::kGroup:
        for (const Expression& part : parts) std::ranges::copy(value(part), std::back_inserter(words));
        return words;
      case Kind::kUnary: return apply_operator(expression.op, value(parts[0]), {});
      case Kind::kShortCut:
      case Kind::kBinary:
        words = value(parts[0]);
        if (expression.kind == Kind::kShortCut && (words[0].number != 0) == (expression.op == Op::kOr))
          return apply_operator(expression.op, words, words);
        return apply_operator(expression.op, words, value(parts[1]));
      case Kind::kChoice: return value(parts[holds(parts[0]) ? 1 : 2]);
      case Kind::kAssignment:
        words = value(parts[1]);
        if (parts[0].kind == Kind::kVariable) set(parts[0].index, words);
        if (parts[0].kind == Kind::kElement) {
          const double index = value(parts[0].operands[1])[0].number;
          cell(parts[0].operands[0].index).elements[index] = words[0].number;
        }
        return words;
      case Kind::kStepBefore:
      case Kind::kStepAfter:
        words = value(parts[0]);
        cell(parts[0].index).number += expression.op == Op::kIncrement ? 1 : -1;
        return expression.kind == Kind::kStepAfter ? words : value(parts[0]);
      default: return called_with(expression);
    }
  }

  Way run_all(std::span<const Statement> statements) {
    for (size_t at = 0; at < statements.size() && !has_ended();) {
      const Statement& statement = statements[at++];
      const Statement::Kind kind = statement.kind;
      if (kind == Statement::Kind::kJump || kind == Statement::Kind::kJumpIf || kind == Statement::Kind::kJumpUnless) {
        if (kind == Statement::Kind::kJump || holds(statement.expressions[0]) == (kind == Statement::Kind::kJumpIf))
          at = statement.target;
      } else if (const Way way = run_one(statement); way != Way::kOn) {
        return way;
      }
    }
    return has_ended() ? Way::kReturn : Way::kOn;
  }

  Way run_loop(const Statement& loop) {
    if (loop.expressions.size() > 2) value(loop.expressions[2]);
    for (bool skips_test = loop.kind == Statement::Kind::kDoWhile;
         std::exchange(skips_test, false) || holds(loop.expressions[0]);) {
      const Way way = run_all(loop.body);
      if (way == Way::kBreak || way == Way::kReturn) return way == Way::kBreak ? Way::kOn : way;
      if (loop.expressions.size() > 1) value(loop.expressions[1]);
    }
    return Way::kOn;
  }

  Way run_switch(const Statement& choice) {
    const Words chosen = value(choice.expressions[0]);
    const auto label = [&](bool is_default) {
      return std::ranges::find_if(choice.body, [&](const Statement& one) {
        return one.kind == Statement::Kind::kCase && one.expressions.empty() == is_default &&
               (is_default || value(one.expressions[0]) == chosen);
      });
    };
    const Way way = run_all({label(false) != choice.body.end() ? label(false) : label(true), choice.body.end()});
    return way == Way::kBreak ? Way::kOn : way;
  }

  Way run_one(const Statement& statement) {
    using enum Statement::Kind;
    const std::vector<Expression>& parts = statement.expressions;
    switch (statement.kind) {
      case kDeclaration: set(parts[0].index, parts.size() > 1 ? value(parts[1]) : Words(parts[0].type.size())); break;
      case kEvaluation: value(parts[0]); break;
      case kReturn:
        if (!parts.empty()) set(result_, value(parts[0]));
        return Way::kReturn;
      case kAbort: has_aborted_ = true; break;
      case kIf: return run_all(holds(parts[0]) ? statement.body : statement.otherwise);
      case kWhile:
      case kDoWhile: return run_loop(statement);
      case kSwitch: return run_switch(statement);
      case kBreak: return Way::kBreak;
      case kContinue: return Way::kContinue;
      default: break;
    }
    return Way::kOn;
  }

  const Program& program_;
  StubEngine& engine_;
  std::map<uint32_t, Word> globals_;
  std::deque<std::map<uint32_t, Word>> frames_;
  uint32_t result_ = 0;
  bool has_aborted_ = false;
};

}  // namespace

std::vector<std::string> run_instructions(const Code& code, Engine engine, uint32_t seed) {
  StubEngine stub(engine, seed);
  StackMachine(code, stub).run();
  return stub.calls;
}

std::vector<std::string> run_tree(const Program& program, uint32_t seed) {
  StubEngine stub(program.engine, seed);
  TreeMachine(program, stub).run();
  return stub.calls;
}

}  // namespace erfscope::script
