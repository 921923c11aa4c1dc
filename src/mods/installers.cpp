#include "mods/installers.h"

#include "formats/xml/xml.h"
#include "shapes/tree/field.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

// At any depth, but not inside one another.
void gather_elements(const Field& parent, const std::function<bool(const Field&)>& is_wanted,
                     std::vector<Field>& found) {
  for (const Field& child : parent) {
    if (child.tag() != kXmlElement) continue;
    is_wanted(child) ? found.push_back(child) : gather_elements(child, is_wanted, found);
  }
}

std::vector<Field> elements_called(const Field& parent, std::string_view name) {
  std::vector<Field> found;
  gather_elements(parent, [&](const Field& one) { return equals_ignoring_case(one.node().name, name); }, found);
  return found;
}

std::vector<Field> elements_with(const Field& parent, std::string_view attribute) {
  std::vector<Field> found;
  gather_elements(parent, [&](const Field& one) { return static_cast<bool>(one[attribute]); }, found);
  return found;
}

std::string tidy_path(std::string path) {
  std::ranges::replace(path, '\\', '/');
  std::vector<std::string> steps;
  for (const std::string_view step : split(path, '/')) {
    if (!step.empty() && step != "." && step != "..") steps.emplace_back(step);
  }
  return join(steps, "/");
}

void copy_listed(const Field& listing, std::string_view root, const std::vector<ModFile>& files, Placement& placement) {
  for (const Field& order : elements_with(listing, "@source")) {
    const std::string source = tidy_path(order["@source"].text());
    const std::string destination = order["@destination"] ? tidy_path(order["@destination"].text()) : source;
    const std::string start = cat(root, source);
    const size_t before = placement.files.size();
    for (const ModFile& file : files) {
      if (equals_ignoring_case(file.path, start)) {
        const bool is_renamed = !extension_of(destination).empty();
        placement.files.push_back(
            {is_renamed ? destination : tidy_path(cat(destination, "/", file_name_of(file.path))), file.resource});
      } else if (starts_with_ignoring_case(file.path, source.empty() ? start : start + "/")) {
        placement.files.push_back({tidy_path(cat(destination, "/", file.path.substr(start.size()))), file.resource});
      }
    }
    if (placement.files.size() == before)
      placement.notes.push_back(cat("The installer names ", source, ", which the download lacks."));
  }
}

}  // namespace

void choose_in(OptionGroup& group, const Picks& picks) {
  const auto is_picked = [&](const InstallOption& option) {
    return picks && std::ranges::any_of(*picks, [&](const std::string& pick) {
             return equals_ignoring_case(pick, option.id) || equals_ignoring_case(pick, option.name);
           });
  };
  const bool keeps_suggestion = !picks || (group.needs_one && std::ranges::none_of(group.options, is_picked));
  bool has_one = false;
  for (InstallOption& option : group.options) {
    option.is_chosen = (keeps_suggestion ? option.is_chosen : is_picked(option)) && !(has_one && group.takes_one);
    has_one |= option.is_chosen;
  }
  if (group.needs_one && !has_one && !group.options.empty()) group.options[0].is_chosen = true;
}

Status place_fomod(const Document& config, std::string_view root, const std::vector<ModFile>& files, const Picks& picks,
                   Placement& placement) {
  const Field all = is_xml(config) ? Field(*config.tree)["config"] : Field();
  if (!all)
    return fail(ErrorKind::kMalformed,
                "its fomod/ModuleConfig.xml cannot be read, so it is not known where its files go");
  copy_listed(all["requiredInstallFiles"], root, files, placement);
  for (const Field& step : elements_called(all, "installStep")) {
    for (const Field& listed : elements_called(step, "group")) {
      const std::string type = listed["@type"].text();
      OptionGroup group{cat(step["@name"].text(), ": ", listed["@name"].text()),
                        type == "SelectExactlyOne" || type == "SelectAtMostOne",
                        type == "SelectExactlyOne" || type == "SelectAtLeastOne"};
      const std::vector<Field> plugins = elements_called(listed, "plugin");
      const auto kind_of = [](const Field& plugin) { return plugin["typeDescriptor"]["type"]["@name"].text(); };
      for (const Field& plugin : plugins) {
        const std::string name = plugin["@name"].text();
        group.options.push_back({cat(group.name, "/", name), name, std::string(trim(plugin["description"].text())),
                                 kind_of(plugin) == "Recommended"});
      }
      choose_in(group, picks);
      for (size_t at = 0; at < plugins.size(); ++at) {
        group.options[at].is_chosen |= type == "SelectAll" || kind_of(plugins[at]) == "Required";
        if (group.options[at].is_chosen) copy_listed(plugins[at]["files"], root, files, placement);
      }
      placement.groups.push_back(std::move(group));
    }
  }
  for (const std::string_view condition :
       {"conditionalFileInstalls", "visible", "dependencyType", "moduleDependencies"}) {
    if (elements_called(all, condition).empty()) continue;
    placement.notes.emplace_back(
        "The installer has conditions, which were not evaluated. The files that depend on them are left out.");
    break;
  }
  return {};
}

void apply_override_options(const Document& config, const Picks& picks, Placement& placement) {
  const auto file_called = [&](const std::string& name) {
    return std::ranges::find(placement.files, ResName(name), [](const ModFile& file) { return ResName(file.path); });
  };
  for (const Field& key : is_xml(config) ? elements_with(Field(*config.tree), "@OriginalFile") : std::vector<Field>()) {
    OptionGroup group{key["@Name"].text(), true, true};
    const std::vector<Field> values = elements_with(key, "@OptionsFile");
    for (const Field& value : values) {
      const std::string name = value["@Value"].text();
      group.options.push_back({cat(group.name, "/", name), name, std::string(trim(value["Description"].text())),
                               name == key["@DefaultValue"].text()});
    }
    choose_in(group, picks);
    const auto original = file_called(key["@OriginalFile"].text());
    for (size_t at = 0; at < values.size(); ++at) {
      if (!group.options[at].is_chosen) continue;
      const auto chosen = file_called(values[at]["@OptionsFile"].text());
      if (chosen != placement.files.end() && original != placement.files.end()) {
        original->resource = chosen->resource;
      } else {
        placement.notes.push_back(cat("The option ", group.options[at].id, " names a file that the download lacks."));
      }
    }
    placement.groups.push_back(std::move(group));
  }
}

}  // namespace erfscope
