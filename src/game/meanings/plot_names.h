// The names of plots and of their flags by GUID, which is all that a save has of them.
#pragma once

#include "game/order/resolver.h"

namespace erfscope {

struct NamedPlot {
  std::string stem;  // of its file
  std::optional<ResourceId> file;
  std::map<uint32_t, std::string> flags;
};

// By GUID in lower case: the plots that are loaded, and the built-in ones for the rest.
using PlotNames = std::unordered_map<std::string, NamedPlot>;

PlotNames read_plot_names(NameIndex& names, const Documents& documents, const Resolver& resolver);

}  // namespace erfscope
