// A script as expressions and statements. They are evaluated as the compiler orders them: a call's arguments from the
// last to the first, an element's new value before its index, and all else from left to right.
#pragma once

#include "formats/script/decompiler/flow.h"

namespace erfscope::script {

// A variable is a run of cells that are joined.
struct Cell {
  enum class Home : uint8_t { kLocal, kParameter, kResult, kGlobal };
  char type = kAny;
  Home home = Home::kLocal;
  bool joins_next = false;
};

struct Expression {
  enum class Kind : uint8_t {
    kConstant,
    kVariable,    // from the cell `index` on
    kElement,     // array, index
    kPart,        // of its operand, from its cell `index` on
    kGroup,       // its operands, end to end
    kUnary,       // by `op`
    kBinary,      // the same
    kShortCut,    // && or ||, which may leave its second operand out
    kChoice,      // ?:
    kAssignment,  // target, value
    kStepBefore,  // ++x or --x, by `op`
    kStepAfter,
    kEngineCall,  // of the function `index`
    kCall,        // the same, of the program's
  };

  Kind kind = Kind::kConstant;
  Type type;
  uint32_t index = 0;
  Op op = Op::kNothing;
  uint16_t height = 0;
  Value constant;
  std::vector<Expression> operands;
};

struct Statement {
  enum class Kind : uint8_t {
    kDeclaration,  // of the variable that is its first expression, with the second for a value
    kEvaluation,
    kReturn,  // with or without a value
    kAbort,
    kUnreached,  // `target` instructions that nothing leads to
    // Before structuring, and where that fails. A target is the index of a statement.
    kJump,
    kJumpIf,
    kJumpUnless,
    kRelease,  // the end of the life of a value that was kept on the stack, in the cell `target`
    // After it.
    kIf,
    kWhile,  // a condition; for a `for`, then its step and perhaps its start
    kDoWhile,
    kSwitch,
    kCase,  // without an expression, the default
    kBreak,
    kContinue,
  };

  Kind kind = Kind::kEvaluation;
  std::vector<Expression> expressions;
  uint32_t first = 0;  // of its instructions
  uint32_t target = 0;
  bool is_dead = false;  // a jump that the compiler writes after a return or a break
  std::vector<Statement> body;
  std::vector<Statement> otherwise;
};

using Statements = std::vector<Statement>;

struct Function {
  enum class Form : uint8_t { kStructured, kJumps, kListing };
  enum class Role : uint8_t { kOrdinary, kMain, kGlobals, kStartUp };

  Routine routine;
  Form form = Form::kStructured;
  Role role = Role::kOrdinary;
  // Its result's cells, and then its parameters' as they lie on the stack: the first parameter comes last.
  uint32_t first_cell = 0;
  Statements body;
};

struct Program {
  Code code;
  Engine engine = Engine::kOrigins;
  std::vector<Cell> cells;
  std::vector<Function> functions;  // in the order of the file
  std::vector<uint32_t> globals;    // their cells, the deepest first
  size_t folded_constants = 0;
};

// All stages but printing. It takes the first of the engines whose functions fit best.
Result<Program> decompile(ByteView bytes, CodePage page, std::span<const Engine> engines);

// Stage 3: a function's stack as statements and jumps. The globals' set-up is taken up to `end`.
Status lift(Program& program, const Flow& flow, uint32_t function, uint32_t end);
// Stage 4: jumps as if, loops and switch. Nothing if one of them is none of those.
std::optional<Statements> structure(const Statements& flat);
// Puts the values of the globals that never change in their places, and drops those.
void fold_constants(Program& program);

// Each after its operands. A declaration's own variable is left out.
template <typename SomeExpression, typename Visit>
void for_each_part(SomeExpression& expression, const Visit& visit) {
  for (SomeExpression& operand : expression.operands) for_each_part(operand, visit);
  visit(expression);
}

template <typename SomeStatements, typename Visit>
void for_each_expression(SomeStatements& statements, const Visit& visit) {
  for (auto& statement : statements) {
    const size_t skipped = statement.kind == Statement::Kind::kDeclaration ? 1 : 0;
    for (auto& expression : std::span(statement.expressions).subspan(skipped)) for_each_part(expression, visit);
    for_each_expression(statement.body, visit);
    for_each_expression(statement.otherwise, visit);
  }
}

}  // namespace erfscope::script
