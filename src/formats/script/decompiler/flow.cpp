#include "formats/script/decompiler/flow.h"

#include "base/limits.h"

namespace erfscope::script {
namespace {

constexpr uint8_t kFloatPair = 0x21, kStringPair = 0x23, kStructs = 0x24, kIntFloat = 0x25, kFloatInt = 0x26;
constexpr uint8_t kVectors = 0x3A, kVectorFloat = 0x3B, kFloatVector = 0x3C;

Result<int32_t> engine_call_effect(const Step& step, Engine engine) {
  const EngineFunction* function = find_engine_function(engine, step.number(0));
  if (function == nullptr || step.number(1) > std::ssize(function->parameters))
    return malformed_at(step.instruction.offset, "engine function ", step.number(0), " with ",
                        counted(step.number(1), "argument"), " is not known");
  auto effect = static_cast<int32_t>(function->result.size());
  for (const Type& parameter : std::span(function->parameters).first(static_cast<size_t>(step.number(1))))
    effect -= static_cast<int32_t>(parameter.size());
  return effect;
}

// Of any but a call of a routine.
Result<int32_t> stack_effect(const Step& step, Engine engine) {
  using enum Op;
  if (is_binary(step.op))
    return static_cast<int32_t>(operator_result(step).size() - operand_cells(step).first - operand_cells(step).second);
  switch (step.op) {
    case kReserve:
    case kConstant:
    case kBeginGlobals:
    case kReference: return 1;
    case kLoad:
    case kLoadGlobal: return step.cells(1);
    case kDrop: return step.cells(0);
    case kKeepPart: return step.cells(2) - step.cells(0);
    case kEngineCall: return engine_call_effect(step, engine);
    case kJumpIfZero:
    case kJumpIfNotZero:
    case kEndGlobals:
    case kStoreElement:
    case kStoreGlobalElement: return -1;
    case kStoreStateOld:
    case kStoreState:
    case kStoreFullState:
    case kWaitFor:
    case kWaitUntil:
    case kWaitTimer:
      return malformed_at(step.instruction.offset,
                          "it stores its state to go on later, and the source form of that is not known");
    default: return 0;
  }
}

// A path that comes to a call waits until the callee has been seen to return, which also serves for recursion.
class FlowWalker {
 public:
  FlowWalker(const Code& code, Engine engine, Flow& flow)
      : code_(code), engine_(engine), flow_(flow), waiting_(flow.routines.size()), lowest_(flow.routines.size()) {}

  void run() {
    for (const Routine& routine : flow_.routines) reach(routine.first, 0, routine.first);
    drain();
    for (uint32_t index = 0; index < flow_.routines.size(); ++index) {
      if (!flow_.routines[index].parameters && flow_.routines[index].fault) read_epilogue(index);
      drain();
    }
    for (uint32_t index = 0; index < flow_.routines.size(); ++index) finish(index);
  }

 private:
  void drain() {
    while (!open_.empty()) {
      const uint32_t at = open_.back();
      open_.pop_back();
      if (const Status taken = take(at); !taken) fault_at(at, taken.error());
    }
  }

  void fault_at(uint32_t at, const Error& error) {
    std::optional<Error>& fault = flow_.routines[flow_.routine_at(at)].fault;
    if (!fault) fault = error;
  }

  void reach(uint32_t at, int64_t depth, uint32_t from) {
    const Routine& routine = flow_.routines[flow_.routine_at(from)];
    const auto refuse = [&](std::string_view why) {
      fault_at(from, malformed_at(code_[from].instruction.offset, why).error());
    };
    if (at < routine.first || at >= routine.end) return refuse("the code runs out of its function");
    if (std::abs(depth) > limits::kScriptStackCells)
      return refuse(cat("the stack passes the limit of ", grouped(limits::kScriptStackCells), " cells"));
    if (flow_.depths[at] && flow_.depths[at] != depth) return refuse("two paths meet with stacks of different depth");
    if (!std::exchange(flow_.depths[at], static_cast<int32_t>(depth)).has_value()) open_.push_back(at);
  }

  void learn_parameters(uint32_t index, uint32_t cells) {
    flow_.routines[index].parameters = cells;
    open_.insert(open_.end(), waiting_[index].begin(), waiting_[index].end());
    waiting_[index].clear();
  }

  // The older compilers' || tests a value for zero again, after it has been found not to be.
  bool is_never_taken(uint32_t at) const {
    return at >= 3 && code_[at].op == Op::kJumpIfZero && code_[at - 1].copies_top() &&
           code_[at - 2].op == Op::kJumpIfZero && code_[at - 3].copies_top() && flow_.jumps_to[at] == 0 &&
           flow_.jumps_to[at - 1] == 0 && flow_.jumps_to[at - 2] == 0;
  }

  Status take(uint32_t at) {
    const Step& step = code_[at];
    const int32_t depth = *flow_.depths[at];
    const uint32_t own = flow_.routine_at(at);
    if (step.op == Op::kStore) lowest_[own] = std::min(lowest_[own], depth + step.cells(0));
    if (step.op == Op::kReturn) {
      const std::optional<uint32_t> known = flow_.routines[own].parameters;
      if (depth > 0 || (known && *known != static_cast<uint32_t>(-depth)))
        return malformed_at(step.instruction.offset, "it returns with a stack of the wrong depth");
      learn_parameters(own, static_cast<uint32_t>(-depth));
    } else if (step.op == Op::kCall) {
      const uint32_t callee = flow_.routine_at(step.target);
      const std::optional<uint32_t> taken = flow_.routines[callee].parameters;
      taken ? reach(at + 1, int64_t{depth} - *taken, at) : waiting_[callee].push_back(at);
    } else if (step.op != Op::kAbort) {
      const int64_t after = int64_t{depth} + TRY(stack_effect(step, engine_));
      if (step.op != Op::kJump) reach(at + 1, after, at);
      if (step.instruction.is_jump && !is_never_taken(at)) reach(step.target, after, at);
    }
    return {};
  }

  // A function ends by dropping its parameters, if it has any. It has, if its callers push a value last.
  void read_epilogue(uint32_t index) {
    const Routine& routine = flow_.routines[index];
    if (code_[routine.end - 1].op != Op::kReturn || routine.end - routine.first < 2 || waiting_[index].empty()) return;
    const Step& last = code_[routine.end - 2];
    const uint32_t call = waiting_[index][0];
    const Op before = call > 0 ? code_[call - 1].op : Op::kNothing;
    const EngineFunction* called =
        before == Op::kEngineCall ? find_engine_function(engine_, code_[call - 1].number(0)) : nullptr;
    const bool pushes = before == Op::kConstant || before == Op::kLoad || before == Op::kLoadGlobal ||
                        is_binary(before) || before == Op::kNegate || before == Op::kNot ||
                        (called != nullptr && !called->result.empty());
    const bool ends_statement = before == Op::kReserve || before == Op::kDrop || before == Op::kReturn ||
                                before == Op::kBeginGlobals || before == Op::kNothing || before == Op::kJump ||
                                before == Op::kJumpIfZero || (called != nullptr && called->result.empty());
    if (last.op != Op::kDrop || ends_statement) return learn_parameters(index, 0);
    if (pushes && last.cells(0) < 0 && last.cells(0) >= -limits::kScriptStackCells)
      learn_parameters(index, static_cast<uint32_t>(-last.cells(0)));
  }

  void finish(uint32_t index) {
    Routine& routine = flow_.routines[index];
    for (const uint32_t call : waiting_[index])
      fault_at(call, malformed_at(code_[call].instruction.offset,
                                  "it calls a function of which it is not known what it takes")
                         .error());
    // One that only aborts never returns.
    const int64_t below = -int64_t{lowest_[index]} - routine.parameters.value_or(0);
    if (below > limits::kScriptStackCells)
      fault_at(routine.first,
               malformed_at(code_[routine.first].instruction.offset, "it writes far below its stack").error());
    const auto stores = [](const Step& step) { return step.op == Op::kStore; };
    const bool may_hide_result =
        routine.fault && below <= 0 &&
        std::ranges::any_of(std::span(code_).subspan(routine.first, routine.end - routine.first), stores);
    if (!may_hide_result)
      routine.results = static_cast<uint32_t>(std::clamp<int64_t>(below, 0, limits::kScriptStackCells));
  }

  const Code& code_;
  Engine engine_;
  Flow& flow_;
  std::vector<uint32_t> open_;
  std::vector<std::vector<uint32_t>> waiting_;  // the calls of each routine
  std::vector<int32_t> lowest_;                 // the deepest cell that each writes
};

}  // namespace

uint32_t Flow::routine_at(uint32_t step) const {
  return static_cast<uint32_t>(std::ranges::upper_bound(routines, step, {}, &Routine::first) - routines.begin() - 1);
}

std::pair<uint32_t, uint32_t> operand_cells(const Step& step) {
  const uint8_t type = step.instruction.type;
  const auto size = static_cast<uint32_t>(step.cells(0));
  if (type == kStructs) return {size, size};
  return {type == kVectors || type == kVectorFloat ? 3 : 1, type == kVectors || type == kFloatVector ? 3 : 1};
}

Type operator_result(const Step& step) {
  const uint8_t type = step.instruction.type;
  if (step.op < Op::kAdd || step.op > Op::kDivide) return {kInt};
  if (type >= kVectors && type <= kFloatVector) return Type(kVector);
  if (type == kStringPair) return {kString};
  return {type == kFloatPair || type == kIntFloat || type == kFloatInt ? kFloat : kInt};
}

Flow follow_flow(const Code& code, Engine engine) {
  Flow flow{.depths = std::vector<std::optional<int32_t>>(code.size()),
            .jumps_to = std::vector<uint32_t>(code.size() + 1)};
  std::vector<bool> is_entry(code.size());
  is_entry[0] = true;
  for (const Step& step : code) {
    if (step.target != kNowhere && step.op == Op::kCall) is_entry[step.target] = true;
    if (step.target != kNowhere && step.op != Op::kCall) ++flow.jumps_to[step.target];
  }
  for (uint32_t at = 0; at < code.size(); ++at) {
    if (is_entry[at]) flow.routines.push_back({at});
    flow.routines.back().end = at + 1;
  }
  FlowWalker(code, engine, flow).run();
  return flow;
}

}  // namespace erfscope::script
