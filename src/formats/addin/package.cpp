// The installer copies what a DAZIP has under Contents/ into the user's BioWare/Dragon Age folder.
#include <algorithm>
#include <unordered_map>

#include "formats/addin/addin.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr std::string_view kContents = "contents/";
constexpr std::string_view kInstalls = "Installs into Documents\\BioWare\\Dragon Age";
constexpr size_t kNamesShown = 4;
// addins/UID/core/override and packages/core/override. The game ignores what folders lie below.
constexpr size_t kAddInDepth = 4, kPackageDepth = 3;

struct Destination {
  std::string folder;  // empty for what is not installed
  std::vector<std::string> first_names;
  uint32_t count = 0;
};

std::string destination_of(std::string_view path) {
  if (!starts_with_ignoring_case(path, kContents)) return {};
  const std::vector<std::string_view> steps = split(path.substr(kContents.size()), '/');
  const size_t depth =
      std::min(steps.size() - 1, equals_ignoring_case(steps[0], "addins") ? kAddInDepth : kPackageDepth);
  std::string folder;
  for (size_t step = 0; step < depth; ++step) append(folder, steps[step], "\\");
  return folder.empty() ? "\\" : folder;
}

std::string effect_of(std::string_view folder, const std::vector<AddIn>& add_ins) {
  const std::vector<std::string_view> steps = split(folder, '\\');
  if (starts_with_ignoring_case(folder, "packages\\core\\"))
    return "active in every campaign, even with the add-in turned off";
  if (steps.size() < 4 || !equals_ignoring_case(steps[0], "addins")) return {};
  if (std::ranges::none_of(add_ins, [&](const AddIn& add_in) { return equals_ignoring_case(add_in.uid, steps[1]); })) {
    return "no add-in of this manifest has that UID";
  }
  if (equals_ignoring_case(steps[2], "core")) return "active in every campaign";
  return equals_ignoring_case(steps[2], "module") ? "active only in the add-in's campaign" : "";
}

std::vector<Destination> group_by_destination(const std::vector<std::string>& entry_paths) {
  std::vector<Destination> destinations;
  std::unordered_map<std::string, uint32_t> places;
  for (std::string path : entry_paths) {
    std::ranges::replace(path, '\\', '/');
    if (path.ends_with('/') || equals_ignoring_case(path, "Manifest.xml")) continue;
    std::string folder = destination_of(path);
    const auto [place, is_new] = places.try_emplace(lower(folder), static_cast<uint32_t>(destinations.size()));
    Destination& destination = is_new ? destinations.emplace_back(std::move(folder)) : destinations[place->second];
    if (++destination.count <= kNamesShown) destination.first_names.emplace_back(file_name_of(path));
  }
  return destinations;
}

std::string contents_of(const Destination& destination) {
  const size_t more = destination.count - destination.first_names.size();
  return cat(join(destination.first_names, ", "), more > 0 ? cat(" and ", grouped(more), " more") : "");
}

}  // namespace

Summary summarise_package(const Document& manifest, const std::vector<std::string>& entry_paths) {
  if (!manifest.summary) return {};
  Summary summary = *manifest.summary;
  for (Summary::Card& card : summary.cards) {
    // The entries say more than the manifest's list of folders, which is the only other section.
    card.sections.resize(1);
    for (Summary::Item& item : card.sections[0].items) item.resource = file_name_of(manifest.name);
  }
  const std::vector<AddIn> add_ins = add_ins_of(manifest);
  std::string not_installed;
  for (const Destination& destination : group_by_destination(entry_paths)) {
    if (destination.folder.empty()) not_installed = contents_of(destination);
    summary.cards.back().add(kInstalls, {.label = destination.folder,
                                         .text = contents_of(destination),
                                         .note = effect_of(destination.folder, add_ins)});
  }
  summary.cards.back().add("Not installed", {"Outside Contents", not_installed});
  return summary;
}

}  // namespace erfscope
