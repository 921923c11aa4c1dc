// The stack of a function, with expressions in place of values.
#pragma once

#include <deque>
#include <set>

#include "formats/script/decompiler/program.h"

namespace erfscope::script {

Expression make_expression(Expression::Kind kind, Type type, std::vector<Expression> operands = {},
                           Op op = Op::kNothing, uint32_t index = 0);
Expression variable_of(const std::vector<Cell>& cells, uint32_t first, uint32_t count);

template <typename... Parts>
std::vector<Expression> listed(Parts&&... parts) {
  std::vector<Expression> all;
  (all.push_back(std::forward<Parts>(parts)), ...);
  return all;
}

// Its bottom is variables. Above them lie values that have yet to be used, and reserved cells, of which it is not known
// yet whether they are variables or room for a result.
class SymbolicStack {
 public:
  SymbolicStack(std::vector<Cell>& cells, Statements& out, const uint32_t& next_step)
      : cells_(cells), out_(out), next_step_(next_step) {}

  std::vector<uint32_t> variables;
  uint32_t statement_start = 0;
  int conditions = 0;  // the && , || and ?: around the instruction, in which no statement can stand

  size_t size() const { return variables.size() + pending_cells_; }
  Expression* top();
  bool is_reserved_on_top() const { return !pending_.empty() && pending_.back().is_reserved; }

  Status push(Expression value);
  void reserve(char type);
  // As one expression. With `at_most`, only the top value, which may be shorter.
  Result<Expression> pop(uint32_t count, bool at_most = false);
  // The types of the top cells, if they are reserved and nothing has used them. They are then gone.
  std::optional<Type> take_reserved(uint32_t count);
  // `offset` counts back from the top.
  Result<Expression> variable_at(int64_t offset, int64_t count);
  Status drop(uint32_t count);

  // What is pending is evaluated first, into variables.
  Status emit(Statement statement);
  Status settle() { return settle(size()); }

 private:
  struct Pending {
    Expression value;
    bool is_reserved = false;
    uint32_t end = 0;  // of the instructions that make it
  };
  Status settle(size_t up_to);
  void add_statement(Statement statement);

  std::vector<Cell>& cells_;
  Statements& out_;
  const uint32_t& next_step_;
  std::deque<Pending> pending_;
  size_t pending_cells_ = 0;
  std::set<uint32_t> kept_values_;
};

}  // namespace erfscope::script
