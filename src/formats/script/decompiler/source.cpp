#include "formats/script/decompiler/source.h"

#include <map>
#include <ranges>

#include "formats/script/decompiler/expression_printer.h"
#include "formats/script/disassembly.h"

namespace erfscope::script {
namespace {

class SourcePrinter {
 public:
  using Kind = Statement::Kind;

  SourcePrinter(const Program& program, Lookup* lookup) : program_(program), words_(program, lookup) {
    source_.text.syntax = Syntax::kScript;
    source_.line_of_step.resize(program.code.size());
  }

  Source run() {
    line(cat("// Decompiled, with the engine functions of ", name_of(program_.engine),
             ". The other names are made up."));
    if (program_.folded_constants > 0)
      line(cat("// Constants that stand as their values: ", grouped(program_.folded_constants), "."));
    for (const Function::Role role : {Function::Role::kGlobals, Function::Role::kMain}) {
      const auto found = std::ranges::find(program_.functions, role, &Function::role);
      if (found != program_.functions.end()) print_function(static_cast<uint32_t>(found - program_.functions.begin()));
    }
    size_t printed = 0;
    for (uint32_t index = 0; index <= program_.functions.size(); ++index) {
      while (printed < words_.named_functions.size()) print_function(words_.named_functions[printed++]);
      if (index < program_.functions.size() && program_.functions[index].role == Function::Role::kOrdinary)
        words_.function_name(index);
    }
    print_structs();
    uint32_t last = 1;
    for (uint32_t& number : source_.line_of_step) last = number = number == 0 ? last : number;
    return std::move(source_);
  }

 private:
  void line(std::string_view text, uint32_t first_step = kNowhere) {
    std::string& out = source_.text.content;
    out.append(text.empty() ? 0 : 4 * size_t{depth_}, ' ').append(text);
    std::string comment = join(std::exchange(words_.comments, {}), ", ");
    std::ranges::replace_if(comment, [](char c) { return static_cast<uint8_t>(c) < ' '; }, ' ');
    append(out, comment.empty() ? "" : "  // ", comment, "\n");
    ++lines_;
    if (first_step < source_.line_of_step.size()) source_.line_of_step[first_step] = lines_;
  }

  std::string declared(uint32_t cell) {
    const auto [first, type] = words_.variable_around(cell);
    return cat(words_.type_name(type), " ", words_.variable_name(first));
  }

  std::string signature(uint32_t index) {
    const Function& function = program_.functions[index];
    const uint32_t results = function.routine.results.value_or(0);
    const uint32_t bottom = function.first_cell + results;
    std::vector<std::string> parameters;
    for (uint32_t end = bottom + function.routine.parameters.value_or(0); end > bottom;
         end = words_.variable_around(end - 1).first)
      parameters.push_back(declared(end - 1));
    const std::string result =
        results > 0 ? words_.type_name(words_.variable_around(function.first_cell).second) : "void";
    return cat(function.routine.results ? result : "any", " ", words_.function_name(index), "(",
               function.routine.parameters ? join(parameters, ", ") : "...", ")");
  }

  void print_function(uint32_t index) {
    const Function& function = program_.functions[index];
    const bool is_set_up = function.role == Function::Role::kGlobals;
    if (is_set_up && function.form != Function::Form::kListing && function.body.empty()) return;
    words_.begin_function();
    line("");
    const uint32_t first_line = lines_;
    if (function.form == Function::Form::kJumps) line("// Its jumps are no if, loop or switch, so they stand as goto.");
    if (function.form == Function::Form::kListing)
      line(cat("// Not decompiled: ", function.routine.fault->message(), ". Its instructions follow."));
    if (!is_set_up) line(signature(index), function.routine.first);
    if (!is_set_up) open();
    result_ = sets_result_by_name(function) ? std::optional(function.first_cell) : std::nullopt;
    if (result_) line(declared(*result_) + ";");
    function.form == Function::Form::kListing ? print_listing(function.routine)
                                              : print(function.body, function.form == Function::Form::kJumps);
    if (result_ && function.form == Function::Form::kStructured) line("return result;");
    if (!is_set_up) close();
    source_.pieces.push_back({is_set_up ? "globals" : words_.function_name(index), first_line, lines_});
  }

  bool sets_result_by_name(const Function& function) const {
    bool is_named = false;
    for_each_expression(function.body, [&](const Expression& one) {
      is_named |= one.kind == Expression::Kind::kVariable && program_.cells[one.index].home == Cell::Home::kResult;
    });
    return is_named && function.routine.results > 0U;
  }

  // Without addresses, so that it compares equal wherever it lies.
  void print_listing(const Routine& routine) {
    const std::span<const Step> steps = std::span(program_.code).subspan(routine.first, routine.end - routine.first);
    std::map<uint32_t, size_t> labels;
    for (const Step& step : steps) {
      if (step.target != kNowhere && step.op != Op::kCall) labels.emplace(step.target, labels.size() + 1);
    }
    for (uint32_t at = routine.first; at < routine.end; ++at) {
      const Step& step = program_.code[at];
      std::string text = labels.contains(at) ? cat("// L", labels[at], ": ") : "// ";
      step.instruction.append_mnemonic(text);
      const auto callee = std::ranges::lower_bound(program_.functions, step.target, {},
                                                   [](const Function& one) { return one.routine.first; });
      if (step.op == Op::kCall) {
        append(text, " ",
               callee->role == Function::Role::kOrdinary || callee->role == Function::Role::kMain
                   ? words_.function_name(static_cast<uint32_t>(callee - program_.functions.begin()))
                   : "the start");
      } else if (step.target != kNowhere) {
        append(text, " L", labels[step.target]);
      } else {
        append_operands(text, step.instruction);
      }
      const EngineFunction* called =
          step.op == Op::kEngineCall ? find_engine_function(program_.engine, step.number(0)) : nullptr;
      line(called != nullptr ? cat(text, " ; ", called->name) : text, at);
    }
  }

  void print_structs() {
    const uint32_t first_line = lines_;
    for (const Type& type : std::vector(words_.structs)) {
      line("");
      line(words_.type_name(type));
      open();
      for (size_t at = 0; at < type.size(); ++at) line(cat(cell_type_name(type[at]), " m", at + 1, ";"));
      close(";");
    }
    if (lines_ > first_line) source_.pieces.push_back({"structs", first_line, lines_});
  }

  void open() {
    line("{");
    ++depth_;
  }

  void close(std::string_view after = "", uint32_t first_step = kNowhere) {
    --depth_;
    line(cat("}", after), first_step);
  }

  void print_block(const Statements& body) {
    open();
    print(body);
    close();
  }

  void print(const Statements& statements, bool has_jumps = false) {
    labels_.clear();
    for (const Statement& statement : has_jumps ? std::span(statements) : std::span<const Statement>()) {
      if (statement.kind >= Kind::kJump && statement.kind <= Kind::kJumpUnless && !statement.is_dead)
        labels_.emplace(statement.target, 0);
    }
    size_t count = 0;
    for (size_t& number : std::views::values(labels_)) number = ++count;
    for (uint32_t at = 0; at <= statements.size(); ++at) {
      if (has_jumps && labels_.contains(at)) line(cat("label", labels_[at], ":"));
      if (at < statements.size() && !statements[at].is_dead) print(statements[at]);
    }
  }

  void print_declaration(const Statement& statement) {
    const Expression& variable = statement.expressions[0];
    const auto [first, type] = words_.variable_around(variable.index);
    const bool has_value = statement.expressions.size() > 1;
    if (has_value) words_.note_assignment(variable, statement.expressions[1]);
    if (has_value && type.size() == variable.type.size())
      return line(cat(declared(first), " = ", words_.text(statement.expressions[1]), ";"), statement.first);
    if (variable.index == first) line(declared(first) + ";", statement.first);
    if (has_value) line(cat(words_.text(variable), " = ", words_.text(statement.expressions[1]), ";"), statement.first);
  }

  void print_if(const Statement& statement) {
    for (const Statement* next = &statement;; next = next->otherwise.data()) {
      line(cat(next == &statement ? "if (" : "else if (", words_.text(next->expressions[0]), ")"), next->first);
      print_block(next->body);
      if (next->otherwise.size() == 1 && next->otherwise[0].kind == Kind::kIf) continue;
      if (!next->otherwise.empty()) line("else");
      if (!next->otherwise.empty()) print_block(next->otherwise);
      return;
    }
  }

  void print_while(const Statement& loop) {
    const std::vector<Expression>& parts = loop.expressions;
    const std::string start = parts.size() > 2 ? words_.text(parts[2]) : "";
    line(parts.size() > 1 ? cat("for (", start, "; ", words_.text(parts[0]), "; ", words_.text(parts[1]), ")")
                          : cat("while (", words_.text(parts[0]), ")"),
         loop.first);
    if (parts.size() > 1) source_.line_of_step[loop.target] = lines_;
    print_block(loop.body);
  }

  void print_switch(const Statement& statement) {
    const std::string_view table = words_.table_of(statement.expressions[0]);
    line(cat("switch (", words_.text(statement.expressions[0]), ")"), statement.first);
    open();
    for (const Statement& inner : statement.body) {
      if (inner.kind != Kind::kCase) {
        ++depth_;
        print(inner);
        --depth_;
      } else if (inner.expressions.empty()) {
        line("default:");
      } else {
        words_.name_number(inner.expressions[0], table);
        line(cat("case ", words_.text(inner.expressions[0]), ":"));
      }
    }
    close();
  }

  std::string simple_text(const Statement& statement) {
    const std::string value = statement.expressions.empty() ? "" : words_.text(statement.expressions[0]);
    switch (statement.kind) {
      case Kind::kReturn:
        return value.empty() && !result_ ? "return;" : cat("return ", value.empty() ? "result" : value, ";");
      case Kind::kAbort: return "ABORTSCRIPT;  // ends the script at once. Its source form is not known";
      case Kind::kUnreached:
        return cat("// Nothing leads to the ", counted(statement.target, "instruction"), " here. See the listing.");
      case Kind::kJump: return cat("goto label", labels_[statement.target], ";");
      case Kind::kJumpIf: return cat("if (", value, ") goto label", labels_[statement.target], ";");
      case Kind::kJumpUnless: return cat("if (!(", value, ")) goto label", labels_[statement.target], ";");
      case Kind::kBreak: return "break;";
      case Kind::kContinue: return "continue;";
      default: return value + ";";
    }
  }

  void print(const Statement& statement) {
    switch (statement.kind) {
      case Kind::kDeclaration: return print_declaration(statement);
      case Kind::kIf: return print_if(statement);
      case Kind::kWhile: return print_while(statement);
      case Kind::kSwitch: return print_switch(statement);
      case Kind::kRelease: return;
      case Kind::kDoWhile:
        line("do", statement.first);
        open();
        print(statement.body);
        return close(cat(" while (", words_.text(statement.expressions[0]), ");"), statement.target);
      default: return line(simple_text(statement), statement.first);
    }
  }

  const Program& program_;
  ExpressionPrinter words_;
  Source source_;
  uint32_t lines_ = 0;
  uint32_t depth_ = 0;
  std::optional<uint32_t> result_;
  std::map<uint32_t, size_t> labels_;
};

}  // namespace

Source print_source(const Program& program, Lookup* lookup) { return SourcePrinter(program, lookup).run(); }

}  // namespace erfscope::script
