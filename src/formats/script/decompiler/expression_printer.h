#pragma once

#include "formats/document.h"
#include "formats/script/decompiler/program.h"

namespace erfscope::script {

class ExpressionPrinter {
 public:
  ExpressionPrinter(const Program& program, Lookup* lookup);

  std::string text(const Expression& expression) { return operand(expression, 0); }
  std::string type_name(const Type& type);
  // The whole variable that a cell is part of, as its first cell and its type.
  std::pair<uint32_t, Type> variable_around(uint32_t cell) const;
  std::string variable_name(uint32_t cell);
  // In the order of the first calls, so that they do not depend on addresses.
  std::string function_name(uint32_t function);
  void begin_function() { counts_[0] = counts_[1] = 0; }

  // The table that an expression's value is a row of, if that is known. A variable has that of its value.
  std::string_view table_of(const Expression& expression) const;
  void note_assignment(const Expression& target, const Expression& value);
  void name_number(const Expression& number, std::string_view table);

  std::vector<std::string> comments;  // for the line that is being printed
  std::vector<uint32_t> named_functions;
  std::vector<Type> structs;

 private:
  std::string operand(const Expression& expression, int lowest_rank);
  std::string bare(const Expression& expression);
  std::string variable(const Expression& expression);
  std::string assignment(const Expression& expression);
  std::string call(const Expression& expression);
  std::string list(const std::vector<Expression>& expressions);

  const Program& program_;
  Lookup* lookup_;
  std::vector<uint32_t> starts_;  // of each cell's variable
  std::unordered_map<uint32_t, std::string> names_;
  std::unordered_map<uint32_t, size_t> function_numbers_;
  std::unordered_map<uint32_t, std::string_view> tables_;
  std::array<uint32_t, 4> counts_{};  // by Cell::Home
};

}  // namespace erfscope::script
