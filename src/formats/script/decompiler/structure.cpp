// The compiler lays each construct out in one way, so a range of statements is read from its first on.
#include "base/limits.h"
#include "formats/script/decompiler/symbolic_stack.h"

namespace erfscope::script {
namespace {

class Structurer {
 public:
  using Kind = Statement::Kind;

  explicit Structurer(const Statements& flat) : flat_(flat), sources_(flat.size() + 1) {
    for (uint32_t at = 0; at < flat.size(); ++at) {
      if (is_jump(at) && flat[at].target != kNowhere) sources_[flat[at].target].push_back(at);
      if (flat[at].kind == Kind::kRelease) last_release_[flat[at].target] = at;
    }
  }

  std::optional<Statements> run() {
    Statements body = read(0, static_cast<uint32_t>(flat_.size()), {});
    while (!body.empty() && body.back().kind == Kind::kReturn && body.back().expressions.empty()) body.pop_back();
    return has_failed_ ? std::nullopt : std::optional(std::move(body));
  }

 private:
  struct Around {
    uint32_t breaks_to = kNowhere;
    uint32_t continues_at = kNowhere;
    uint32_t depth = 0;
  };

  bool is_jump(uint32_t at) const { return flat_[at].kind >= Kind::kJump && flat_[at].kind <= Kind::kJumpUnless; }

  // Where it goes on from there, past jumps. A dead one is never printed, so nothing may count on it.
  uint32_t landing(uint32_t at) const {
    for (uint32_t steps = 0; steps < limits::kScriptNesting && at < flat_.size(); ++steps) {
      if ((flat_[at].kind != Kind::kJump && flat_[at].kind != Kind::kRelease) || flat_[at].is_dead) break;
      at = flat_[at].kind == Kind::kJump ? flat_[at].target : at + 1;
    }
    return at;
  }

  bool leads_to(uint32_t target, uint32_t place) const {
    return place != kNowhere && landing(target) == landing(place);
  }

  Statement leaving(uint32_t at, const Around& around) {
    const uint32_t target = flat_[at].target;
    Statement statement{.kind = Kind::kReturn, .first = flat_[at].first};
    const uint32_t last = landing(target);
    const bool returns = last < flat_.size() && flat_[last].kind == Kind::kReturn && flat_[last].expressions.empty();
    if (target == around.breaks_to || (!returns && leads_to(target, around.breaks_to))) {
      statement.kind = Kind::kBreak;
    } else if (leads_to(target, around.continues_at)) {
      statement.kind = Kind::kContinue;
    } else {
      has_failed_ |= !returns;
    }
    return statement;
  }

  Expression condition_to_go_on(uint32_t at) const {
    const Expression& condition = flat_[at].expressions[0];
    return flat_[at].kind == Kind::kJumpUnless
               ? condition
               : make_expression(Expression::Kind::kUnary, {kInt}, {condition}, Op::kNot);
  }

  Statements read(uint32_t first, uint32_t end, Around around) {
    Statements out;
    has_failed_ |= ++around.depth > limits::kScriptNesting;
    for (uint32_t at = first; at < end && !has_failed_;) at = read_one(at, end, around, out);
    return out;
  }

  // Each of these gives where the next statement begins.
  uint32_t read_one(uint32_t at, uint32_t end, const Around& around, Statements& out) {
    const Statement& statement = flat_[at];
    const auto back = std::ranges::lower_bound(sources_[at], end);
    if (back != sources_[at].begin() && back[-1] >= at && flat_[back[-1]].kind == Kind::kJump)
      return read_loop(at, back[-1], around, out);
    if (const std::optional<uint32_t> next = read_switch(at, end, around, out)) return *next;
    if (statement.kind == Kind::kJumpIf || statement.kind == Kind::kJumpUnless) return read_if(at, end, around, out);
    if (statement.kind == Kind::kJump) {
      const bool goes_on = statement.target == at + 1 || (at + 1 == end && leads_to(statement.target, end));
      if (!statement.is_dead && !goes_on) out.push_back(leaving(at, around));
    } else if (statement.kind != Kind::kRelease) {
      add_plain(statement, at, out);
    }
    return at + 1;
  }

  // A declaration takes the assignment that follows it, and the cells of a vector or a struct are declared as one.
  void add_plain(const Statement& statement, uint32_t at, Statements& out) const {
    const Expression* assignment =
        statement.kind == Kind::kEvaluation && statement.expressions[0].kind == Expression::Kind::kAssignment
            ? statement.expressions.data()
            : nullptr;
    const Expression* target = assignment != nullptr ? assignment->operands.data() : nullptr;
    const size_t count = target != nullptr && target->kind == Expression::Kind::kVariable ? target->type.size() : 0;
    bool initialises = count > 0 && count <= out.size() && sources_[at].empty();
    for (size_t cell = 0; initialises && cell < count; ++cell) {
      const Statement& earlier = out[out.size() - count + cell];
      initialises = earlier.kind == Kind::kDeclaration && earlier.expressions.size() == 1 &&
                    earlier.expressions[0].index == target->index + cell;
    }
    if (!initialises || mentions(assignment->operands[1], target->index, count)) return out.push_back(statement);
    out.resize(out.size() - count + 1);
    out.back().expressions = assignment->operands;
  }

  static bool mentions(const Expression& expression, uint32_t first, size_t count) {
    if (expression.kind == Expression::Kind::kVariable)
      return expression.index < first + count && first < expression.index + expression.type.size();
    return std::ranges::any_of(expression.operands,
                               [&](const Expression& operand) { return mentions(operand, first, count); });
  }

  uint32_t read_if(uint32_t at, uint32_t end, const Around& around, Statements& out) {
    Statement choice{Kind::kIf, {condition_to_go_on(at)}, flat_[at].first};
    uint32_t other = flat_[at].target;
    if (other > end && leads_to(other, end)) other = end;
    if (other <= at || other > end) {
      choice.expressions =
          listed(make_expression(Expression::Kind::kUnary, {kInt}, std::move(choice.expressions), Op::kNot));
      choice.body.push_back(leaving(at, around));
      out.push_back(std::move(choice));
      return at + 1;
    }
    const Statement& last = flat_[other - 1];
    const bool has_end = other - 1 > at && last.kind == Kind::kJump && last.target >= other && last.target <= end;
    const uint32_t after = has_end ? last.target : other;
    choice.body = read(at + 1, has_end ? other - 1 : other, around);
    choice.otherwise = read(other, after, around);
    out.push_back(std::move(choice));
    return after;
  }

  // The variable that a statement counts with.
  static std::optional<uint32_t> counter_of(const Statement& statement) {
    if (statement.kind != Kind::kEvaluation) return {};
    const Expression& change = statement.expressions[0];
    const bool changes = change.kind >= Expression::Kind::kAssignment && change.kind <= Expression::Kind::kStepAfter;
    return changes && change.operands[0].kind == Expression::Kind::kVariable ? std::optional(change.operands[0].index)
                                                                             : std::nullopt;
  }

  // A `continue` that lands on the last statement needs a `for`. One that counts what the condition tests reads best
  // so.
  bool has_step(uint32_t top, uint32_t back) const {
    if (back <= top + 1 || flat_[back - 1].kind != Kind::kEvaluation || !sources_[back].empty()) return false;
    const std::optional<uint32_t> counter = counter_of(flat_[back - 1]);
    if (counter && !flat_[top].expressions.empty() && mentions(flat_[top].expressions[0], *counter, 1)) return true;
    return std::ranges::any_of(sources_[back - 1], [&](uint32_t jump) {
      return flat_[jump + 1].is_dead || (jump > 0 && flat_[jump - 1].kind == Kind::kRelease);
    });
  }

  uint32_t read_loop(uint32_t top, uint32_t back, Around around, Statements& out) {
    const auto ends_loop = [&](uint32_t at) {
      return is_jump(at) && flat_[at].kind != Kind::kJump && flat_[at].target == back + 1;
    };
    Statement loop{.kind = Kind::kWhile, .first = flat_[top].first};
    uint32_t first = top;
    uint32_t end = back;
    if (ends_loop(top)) {
      loop.expressions.push_back(condition_to_go_on(first++));
    } else if (back > top && ends_loop(back - 1) && sources_[back].empty()) {
      loop.kind = Kind::kDoWhile;
      loop.expressions.push_back(condition_to_go_on(--end));
      loop.target = flat_[end].first;
    } else {
      loop.expressions.push_back({.type = {kInt}, .constant = int64_t{1}});
    }
    if (loop.kind == Kind::kWhile && has_step(top, back)) {
      loop.expressions.push_back(flat_[--end].expressions[0]);
      loop.target = flat_[end].first;
      const bool is_entered_once = sources_[top].size() == 1;
      if (!out.empty() && is_entered_once && counter_of(out.back()) &&
          counter_of(out.back()) == counter_of(flat_[end])) {
        loop.expressions.push_back(std::move(out.back().expressions[0]));
        loop.first = out.back().first;
        out.pop_back();
      }
    }
    loop.body = read(first, end, {back + 1, end, around.depth});
    out.push_back(std::move(loop));
    return back + 1;
  }

  // The constant, if the statement jumps where the variable equals one.
  const Expression* case_at(uint32_t at, uint32_t cell) const {
    if (flat_[at].kind != Kind::kJumpIf || !sources_[at].empty()) return nullptr;
    const Expression& test = flat_[at].expressions[0];
    const bool is_case = test.kind == Expression::Kind::kBinary && test.op == Op::kEqual &&
                         test.operands[0].kind == Expression::Kind::kVariable && test.operands[0].index == cell &&
                         test.operands[1].kind == Expression::Kind::kConstant;
    return is_case ? &test.operands[1] : nullptr;
  }

  // It ends where its value is dropped for the last time, unless that is for a return.
  uint32_t end_of_switch(uint32_t cell, uint32_t last_label, uint32_t end) const {
    const auto release = last_release_.find(cell);
    uint32_t at = std::max(release == last_release_.end() ? end : release->second, last_label);
    if (at < end && flat_[at].kind == Kind::kRelease && (!sources_[at].empty() || at + 1 == end || !is_jump(at + 1)))
      return at;
    while (at < end && flat_[at].kind == Kind::kRelease) ++at;
    return std::min(at < end && is_jump(at) ? at + 1 : at, end);
  }

  std::optional<uint32_t> read_switch(uint32_t at, uint32_t end, Around around, Statements& out) {
    const Statement& head = flat_[at];
    if (head.kind != Kind::kDeclaration || head.expressions.size() != 2 || head.expressions[0].type.size() != 1)
      return {};
    const uint32_t cell = head.expressions[0].index;
    std::multimap<uint32_t, std::vector<Expression>> labels;
    uint32_t last_test = at + 1;
    for (; last_test < end && case_at(last_test, cell) != nullptr; ++last_test)
      labels.emplace(flat_[last_test].target, std::vector{*case_at(last_test, cell)});
    if (last_test == end || flat_[last_test].kind != Kind::kJump || !sources_[last_test].empty()) return {};
    labels.emplace(flat_[last_test].target, std::vector<Expression>());
    if (labels.begin()->first <= last_test || labels.rbegin()->first > end) return {};
    around.breaks_to = end_of_switch(cell, labels.rbegin()->first, end);
    Statement choice{Kind::kSwitch, {head.expressions[1]}, head.first};
    for (uint32_t passed = last_test + 1; passed < labels.begin()->first; ++passed) {
      if (!flat_[passed].is_dead && flat_[passed].kind != Kind::kUnreached) return {};
      if (!flat_[passed].is_dead) choice.body.push_back(flat_[passed]);
    }
    for (auto label = labels.begin(); label != labels.end(); ++label) {
      if (label->second.empty() && label->first == around.breaks_to) continue;
      const uint32_t next = std::next(label) == labels.end() ? around.breaks_to : std::next(label)->first;
      choice.body.push_back({Kind::kCase, label->second, kNowhere});
      const bool may_fall_through = next != around.breaks_to && sources_[next].back() >= label->first;
      const bool breaks = next > label->first && flat_[next - 1].kind == Kind::kJump && !flat_[next - 1].is_dead &&
                          flat_[next - 1].target == around.breaks_to && !may_fall_through;
      std::ranges::move(read(label->first, breaks ? next - 1 : next, around), std::back_inserter(choice.body));
      if (breaks) choice.body.push_back({.kind = Kind::kBreak, .first = flat_[next - 1].first});
    }
    // Its value has no name in the source.
    for_each_expression(choice.body, [&](const Expression& one) {
      has_failed_ |= one.kind == Expression::Kind::kVariable && one.index == cell;
    });
    out.push_back(std::move(choice));
    return around.breaks_to;
  }

  const Statements& flat_;
  std::vector<std::vector<uint32_t>> sources_;  // the jumps to each statement, in order
  std::unordered_map<uint32_t, uint32_t> last_release_;
  bool has_failed_ = false;
};

}  // namespace

std::optional<Statements> structure(const Statements& flat) { return Structurer(flat).run(); }

}  // namespace erfscope::script
