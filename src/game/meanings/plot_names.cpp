#include "game/meanings/plot_names.h"

#include "formats/plot/plot.h"
#include "game/labels.h"
#include "text/res_name.h"

namespace erfscope {

PlotNames read_plot_names(NameIndex& names, const Documents& documents, const Resolver& resolver) {
  PlotNames all;
  for (const ResourceId file : resolver.in_order(names.with_extension("plo"))) {
    const DocumentPtr document = documents.open_once(file).value_or(nullptr);
    for (const Plot& plot : document ? plots_of(*document) : std::vector<Plot>()) {
      const auto [known, is_new] = all.try_emplace(lower(plot.guid));
      if (!is_new) continue;
      known->second.stem = stem_of(document->name);
      known->second.file = file;
      for (const Plot::Flag& flag : plot.flags) known->second.flags[flag.number] = flag.name;
    }
  }
  for (const auto& [table, labels] : built_in_labels()) {
    const std::vector<std::string_view> parts = split(table, ':');
    if (parts.size() != 3 || all.contains(lower(parts[1]))) continue;
    NamedPlot& plot = all[lower(parts[1])];
    plot.stem = parts[2];
    for (const auto& [number, name] : labels) plot.flags[static_cast<uint32_t>(number)] = name;
  }
  return all;
}

}  // namespace erfscope
