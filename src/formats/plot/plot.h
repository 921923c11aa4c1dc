// Plots: named flags that conversations and scripts test and set. Origins' PLTS lists plots; Dragon Age II's PLOT is
// one plot, and gives the same labels other meanings.
#pragma once

#include "formats/registry.h"
#include "shapes/tree/placed_field.h"

namespace erfscope {

extern const Format kPlotFormat;

struct Plot {
  struct Flag {
    uint32_t number = 0;
    std::string name;
    PlacedField field;
  };

  std::string guid;  // 32 hex digits, as stored. Compare them without letter case
  std::vector<Flag> flags;
  PlacedField field;
};

// None if the document is not a plot. The fields point into it.
std::vector<Plot> plots_of(const Document& document);

}  // namespace erfscope
