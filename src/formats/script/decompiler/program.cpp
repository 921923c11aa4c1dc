#include "formats/script/decompiler/program.h"

namespace erfscope::script {
namespace {

bool has_ops(const Code& code, uint32_t at, uint32_t end, std::initializer_list<Op> ops) {
  return end - at == ops.size() && std::ranges::equal(std::span(code).subspan(at, ops.size()), ops, {}, &Step::op);
}

// Finds main, and gives where the globals' declarations end if there is a set-up of the usual form.
std::optional<uint32_t> find_roles(Program& program, const Flow& flow) {
  using enum Op;
  const Code& code = program.code;
  const uint32_t end = flow.routines[0].end;
  const bool is_usual = has_ops(code, 0, end, {kCall, kReturn}) || has_ops(code, 0, end, {kReserve, kCall, kReturn});
  const uint32_t called = is_usual ? flow.routine_at(code[end - 2].target) : 0;
  program.functions[0].role = Function::Role::kStartUp;
  program.functions[called].role = Function::Role::kMain;
  const Routine& set_up = flow.routines[called];
  for (uint32_t at = set_up.first; called > 0 && at < set_up.end; ++at) {
    if (code[at].op != kBeginGlobals) continue;
    const uint32_t last = set_up.end - (code[set_up.end - 2].op == kDrop ? 2 : 1);
    const bool is_void = last > at && has_ops(code, at + 1, last, {kCall, kEndGlobals});
    const bool has_result = last > at && has_ops(code, at + 1, last, {kReserve, kCall, kStore, kDrop, kEndGlobals});
    if (!is_void && !has_result) break;
    const uint32_t main = flow.routine_at(code[at + (is_void ? 1 : 2)].target);
    if (main == 0 || main == called) break;
    program.functions[called].role = Function::Role::kGlobals;
    program.functions[main].role = Function::Role::kMain;
    return at;
  }
  return {};
}

// Callers come first, for they tell the types of the parameters.
std::vector<uint32_t> lifting_order(const Program& program, const Flow& flow) {
  std::vector<uint32_t> order = {0};
  std::vector<bool> is_listed(flow.routines.size());
  is_listed[0] = true;
  for (size_t next = 0; next < order.size(); ++next) {
    for (uint32_t at = flow.routines[order[next]].first; at < flow.routines[order[next]].end; ++at) {
      const uint32_t callee = program.code[at].op == Op::kCall ? flow.routine_at(program.code[at].target) : 0;
      if (!is_listed[callee]) order.push_back(callee);
      is_listed[callee] = true;
    }
  }
  for (uint32_t index = 0; index < is_listed.size(); ++index) {
    if (!is_listed[index]) order.push_back(index);
  }
  return order;
}

Program decompile_for(Code code, Engine engine) {
  Program program{std::move(code), engine};
  const Flow flow = follow_flow(program.code, engine);
  for (const Routine& routine : flow.routines) {
    Function& function = program.functions.emplace_back(
        Function{.routine = routine, .first_cell = static_cast<uint32_t>(program.cells.size())});
    // No sound script has more cells than bytes.
    if (program.cells.size() + routine.results.value_or(0) + routine.parameters.value_or(0) >
        program.code.back().instruction.offset * size_t{kCellSize}) {
      function.routine = {routine.first,
                          routine.end,
                          {},
                          {},
                          malformed_at(program.code[routine.first].instruction.offset,
                                       "it takes more parameters than any caller can give")
                              .error()};
    }
    program.cells.insert(program.cells.end(), function.routine.results.value_or(0),
                         {.home = Cell::Home::kResult, .joins_next = true});
    if (function.routine.results > 0U) program.cells.back().joins_next = false;
    program.cells.insert(program.cells.end(), function.routine.parameters.value_or(0),
                         {.home = Cell::Home::kParameter});
  }
  const std::optional<uint32_t> end_of_globals = find_roles(program, flow);
  for (const uint32_t index : lifting_order(program, flow)) {
    Function& function = program.functions[index];
    if (function.role == Function::Role::kStartUp) continue;
    const bool is_set_up = function.role == Function::Role::kGlobals;
    // What the set-up does after the globals is known, whatever becomes of main.
    if (is_set_up && flow.depths[*end_of_globals]) function.routine.fault.reset();
    const Status lifted = function.routine.fault
                              ? Failure(*function.routine.fault)
                              : lift(program, flow, index, is_set_up ? *end_of_globals : function.routine.end);
    std::optional<Statements> structured = lifted ? structure(function.body) : std::nullopt;
    if (!structured) function.form = lifted ? Function::Form::kJumps : Function::Form::kListing;
    if (structured) function.body = *std::move(structured);
    if (!lifted) function.body.clear();
    if (!lifted) function.routine.fault = lifted.error();
  }
  return program;
}

}  // namespace

Result<Program> decompile(ByteView bytes, CodePage page, std::span<const Engine> engines) {
  const Code code = TRY(decode_script(bytes, page));
  const auto listings = [](const Program& program) {
    return std::ranges::count(program.functions, Function::Form::kListing, &Function::form);
  };
  const bool is_of_sequel = std::ranges::any_of(code, [](const Step& step) { return step.op >= Op::kReference; });
  Program best = decompile_for(code, is_of_sequel ? Engine::kSequel : engines[0]);
  for (const Engine engine : engines.subspan(1)) {
    if (listings(best) == 0 || is_of_sequel) break;
    if (Program other = decompile_for(code, engine); listings(other) < listings(best)) best = std::move(other);
  }
  fold_constants(best);
  return best;
}

}  // namespace erfscope::script
