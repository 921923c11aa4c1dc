// Stage 5: a program as source. Names are made up: v for locals, p for parameters, g for globals and sub for functions.
#pragma once

#include "formats/document.h"
#include "formats/script/decompiler/program.h"

namespace erfscope::script {

struct Source {
  struct Piece {
    std::string name;         // of a function
    uint32_t first_line = 0;  // from 0
    uint32_t end_line = 0;
  };

  Text text;
  std::vector<Piece> pieces;
  std::vector<uint32_t> line_of_step;  // from 1, for each instruction
};

// With a lookup, comments name the numbers that it knows. The lines are the same either way.
Source print_source(const Program& program, Lookup* lookup);

}  // namespace erfscope::script
