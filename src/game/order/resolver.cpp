#include "game/order/resolver.h"

#include "base/sorting.h"
#include "codec/hashes.h"
#include "text/res_name.h"

namespace erfscope {

Resolver::Resolver(const Workspace& workspace, NameIndex& names, Documents& documents, const GameChoice& choice)
    : workspace_(workspace),
      names_(names),
      readings_(workspace, documents),
      layout_(workspace, names),
      playthrough_(names, layout_, readings_, choice) {}

const Standing& Resolver::standing(ResourceId resource) const {
  const Source& source = layout_.source_of(resource);
  const auto [known, is_new] = standings_.try_emplace(&source);
  if (is_new) known->second = playthrough_.standing_of(source);
  return known->second;
}

std::vector<ResourceId> Resolver::copies_of(std::string_view name) const {
  std::vector<ResourceId> copies = names_.find(name);
  for (const ResourceId entry : names_.find_stem(hex_digits(fnv64(ResName(name).text()), 16))) {
    if (workspace_.is_nameless(entry)) copies.push_back(entry);
  }
  return copies;
}

std::vector<ResourceId> Resolver::in_order(std::vector<ResourceId> copies, Contest contest) const {
  std::erase_if(copies, [&](ResourceId copy) { return !is_loaded(copy); });
  if (copies.size() < 2) return copies;
  const Precedence precedence(playthrough_, contest);
  sort_by(copies, [&](ResourceId a, ResourceId b) { return precedence.precedes(rival(a), rival(b)); });
  return copies;
}

std::optional<ResourceId> Resolver::winner(std::string_view name) const {
  const std::vector<ResourceId> loaded = in_order(copies_of(name));
  return loaded.empty() ? std::nullopt : std::optional(loaded[0]);
}

Ruling Resolver::explain(ResourceId first, ResourceId second, Contest contest) const {
  const bool share_archive =
      !first.is_file() && first.container == second.container && !standing(first).source->archive.empty();
  if (contest == Contest::kSheets && share_archive && workspace_.entries(first.container).count() > kEntriesInNameOrder)
    return {"inside a large archive the order of the sheets is not known", Certainty::kUnknown};
  return Precedence(playthrough_, contest).explain(rival(first), rival(second));
}

bool Resolver::can_meet(ResourceId a, ResourceId b) const {
  return erfscope::can_meet(layout_.source_of(a), layout_.source_of(b));
}

Copy Resolver::judge(const std::vector<ResourceId>& loaded, size_t at) const {
  const ResourceId resource = loaded[at];
  const Standing& own = standing(resource);
  for (const ResourceId better : std::span(loaded).first(at)) {
    const bool is_only_in_level = !layout_.source_of(better).level.empty() && own.source->level.empty();
    if (can_meet(better, resource) && !is_only_in_level) return {resource, Fate::kHidden, explain(better, resource)};
  }
  // The reason is that against the closest rival, unless one further down is not surely beaten.
  std::optional<Ruling> ruling;
  for (const ResourceId worse : std::span(loaded).subspan(at + 1)) {
    if (!can_meet(resource, worse) || (ruling && !ruling->is_known())) continue;
    if (Ruling against = explain(resource, worse); !ruling || !against.is_known()) ruling = std::move(against);
  }
  if (!ruling && !own.doubt.empty()) ruling = {own.doubt, Certainty::kUnknown};
  if (!ruling && own.source->footing == Footing::kLoose)
    ruling = {.reason = "no open copy stands against it", .certainty = Certainty::kSeen, .once_installed = true};
  if (!ruling) ruling = {cat("it is in ", own.tier->name, ", and no open copy stands against it"), own.tier->certainty};
  if (!own.source->installer.empty()) ruling->conditions.emplace_back("if it is chosen in the installer");
  if (!own.source->level.empty())
    ruling->conditions.push_back(cat("while the level ", own.source->level, " is loaded"));
  return {resource, Fate::kWinner, *std::move(ruling)};
}

std::vector<Copy> Resolver::which(std::string_view name) const {
  const std::vector<ResourceId> all = copies_of(name);
  const bool is_resource = is_loaded_by_name(name);
  const std::vector<ResourceId> loaded = is_resource ? in_order(all) : std::vector<ResourceId>();
  std::vector<Copy> copies;
  for (size_t at = 0; at < loaded.size(); ++at) copies.push_back(judge(loaded, at));
  for (const ResourceId copy : all) {
    if (is_resource && is_loaded(copy)) continue;
    const Ruling no_resource{"the game does not load a file of this kind as a resource"};
    copies.push_back({copy, Fate::kNotLoaded, is_resource ? *standing(copy).excluded : no_resource});
  }
  return copies;
}

}  // namespace erfscope
