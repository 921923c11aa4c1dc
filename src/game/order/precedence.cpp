#include "game/order/precedence.h"

#include "text/res_name.h"

namespace erfscope {
namespace {

using enum Certainty;

std::optional<int64_t> priority_of(const Standing& standing) {
  return standing.add_in != nullptr ? standing.add_in->priority : std::nullopt;
}

// As the game spells it. The folders above the first two levels come from the game and not from the disk.
std::string game_path(const Source& source) {
  std::string path = source.folder;
  size_t fixed = 0;
  for (int level = source.area == Area::kAddIn ? 4 : 3; level > 0 && fixed < path.size(); --level)
    fixed = std::min(path.find('/', fixed + 1), path.size());
  path.replace(0, fixed, lower(path.substr(0, fixed)));
  if (!source.archive.empty()) append(path, "/", source.archive);
  std::ranges::replace(path, '/', '\\');
  return path;
}

// The first step in which a path parts from another.
std::string own_step(const std::string& path, const std::string& other) {
  const auto shared = static_cast<size_t>(std::ranges::mismatch(path, other).in1 - path.begin());
  const size_t start = shared == 0 ? 0 : path.rfind('\\', shared - 1) + 1;
  return path.substr(start, path.find('\\', start) - start);
}

std::string_view packing_name(Packing packing) {
  static constexpr auto kNames = std::to_array<std::string_view>({"a loose file", "a RIM", "an ERF"});
  return kNames[static_cast<size_t>(packing)];
}

}  // namespace

bool can_meet(const Source& a, const Source& b) {
  const bool are_alternatives = !a.installer.empty() && a.installer == b.installer && &a != &b;
  return !are_alternatives && (a.level.empty() || b.level.empty() || a.level == b.level);
}

uint8_t Precedence::rank_of(const Standing& standing) const {
  return contest_ == Contest::kSheets ? standing.tier->sheet_rank : standing.tier->rank;
}

// The greater wins.
std::string Precedence::path_key(const Rival& rival) const {
  const Source& source = *rival.standing.source;
  // What has been opened beside an install is what people have come to see.
  if (source.footing == Footing::kLoose) return "\x7F";
  std::string path = game_path(source);
  if (!playthrough_.rules().compares_whole_paths) return path;
  if (source.archive.empty() && contest_ == Contest::kCopies) append(path, "\\", file_name_of(rival.name));
  for (char& c : path) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return path;
}

bool Precedence::precedes(const Rival& a, const Rival& b) const {
  const auto key_of = [&](const Standing& standing) {
    const bool has_owner = standing.source->area == Area::kAddIn || standing.source->area == Area::kOffer;
    return std::tuple(rank_of(standing), priority_of(standing).value_or(INT64_MAX), standing.position,
                      has_owner ? std::string_view(standing.source->owner) : "", standing.section_rank,
                      standing.source->packing);
  };
  if (key_of(a.standing) != key_of(b.standing)) return key_of(a.standing) < key_of(b.standing);
  if (&a.standing != &b.standing) {
    if (const auto order = path_key(a) <=> path_key(b); order != 0) return order > 0;
  }
  return contest_ == Contest::kSheets && lower(file_name_of(a.name)) < lower(file_name_of(b.name));
}

Ruling Precedence::explain_tiers(const Standing& first, const Standing& second) const {
  Ruling ruling{cat(first.tier->name, " comes before ", second.tier->name),
                std::max(first.tier->certainty, second.tier->certainty)};
  if (contest_ == Contest::kSheets && playthrough_.rules().has_own_sheet_order &&
      (first.is_official || second.is_official)) {
    ruling.certainty = kSeen;
  }
  ruling.once_installed = first.source->footing == Footing::kLoose;
  return ruling;
}

Ruling Precedence::explain_add_ins(const Standing& first, const Standing& second) const {
  const AddIns& add_ins = playthrough_.add_ins();
  if (!playthrough_.rules().lists_add_ins || first.source->area == Area::kOffer)
    return {"the order between these is not known", kUnknown};
  const std::optional<int64_t> mine = priority_of(first);
  const std::optional<int64_t> theirs = priority_of(second);
  if (!mine || !theirs) {
    return {cat("between add-ins the lower Priority wins, and nothing that is open gives that of ",
                (mine ? second : first).mod),
            kUnknown};
  }
  if (mine != theirs) {
    return {cat("the add-in with the lower Priority wins: ", first.mod, " has ", *mine, " and ", second.mod, " has ",
                *theirs),
            kSeen};
  }
  const std::string tie = cat(first.mod, " and ", second.mod, " both have the Priority ", *mine);
  if (first.position == second.position)
    return {cat(tie, ", so the order in AddIns.xml decides, and no open one lists them"), kUnknown};
  if (add_ins.enabled_count() > kAddInsSortedStably) {
    return {cat(tie, ", and with more than ", kAddInsSortedStably, " add-ins on, the order of equals is arbitrary"),
            kUnknown};
  }
  return {cat(tie, ", so the one that is listed earlier in AddIns.xml wins"), kReported};
}

Ruling Precedence::explain_paths(const Source& first, const Source& second) const {
  const std::string mine = game_path(first);
  const std::string theirs = game_path(second);
  if (equals_ignoring_case(mine, theirs))
    return {"both go into the same place, where the one that is installed last stays", kUnknown};
  if (playthrough_.rules().compares_whole_paths) return {"the later path wins, compared in upper case", kSeen};
  if (first.is_module != second.is_module) return {"an add-in's module is thought to beat its core", kUnknown};
  if (starts_with_ignoring_case(mine, theirs + "\\")) return {"a subfolder is thought to beat its parent", kUnknown};
  const std::string order = cat(own_step(mine, theirs), " sorts after ", own_step(theirs, mine));
  if (lower(mine) < lower(theirs))
    return {cat("the later name wins, and ", order, " only if capital letters come first"), kUnknown};
  if (!first.archive.empty() && first.folder == second.folder)
    return {cat("of two archives in a folder the later name wins, and ", order), kSeen};
  return {cat("of two subfolders the later name wins, and ", order), kReported};
}

Ruling Precedence::explain_sources(const Rival& first, const Rival& second) const {
  const Source& a = *first.standing.source;
  const Source& b = *second.standing.source;
  if (&a == &b) {
    if (contest_ == Contest::kCopies) return {"one folder or archive has the name twice", kUnknown};
    return {"inside one folder or archive the earlier file name comes first",
            a.footing == Footing::kLoose || playthrough_.rules().has_own_sheet_order ? kUnknown : kSeen};
  }
  if (a.footing == Footing::kLoose && b.footing == Footing::kLoose)
    return {"neither is in a folder that the game is known to load", kUnknown};
  if (rank_of(first.standing) != rank_of(second.standing)) return explain_tiers(first.standing, second.standing);
  if (a.area != b.area) return {"the order between these folders is not known", kUnknown};
  if (a.area == Area::kPackage && a.owner != b.owner)
    return {cat("the campaign names the package ", a.owner, " before ", b.owner)};
  if (a.area != Area::kOverride && a.owner != b.owner) return explain_add_ins(first.standing, second.standing);
  if (first.standing.section_rank != second.standing.section_rank)
    return {cat("inside ", first.standing.tier->name, ", ", a.section, " comes before ", b.section)};
  if (a.packing != b.packing) {
    const bool is_seen = a.packing != Packing::kRim && b.packing != Packing::kRim;
    Ruling ruling{cat(packing_name(a.packing), " comes before ", packing_name(b.packing)), is_seen ? kSeen : kReported};
    if (contest_ == Contest::kSheets && playthrough_.rules().has_own_sheet_order) ruling.certainty = kUnknown;
    return ruling;
  }
  if (a.footing == Footing::kLoose) return {"it depends on the subfolder of override that it is put in", kUnknown};
  return explain_paths(a, b);
}

Ruling Precedence::explain(const Rival& first, const Rival& second) const {
  Ruling ruling = explain_sources(first, second);
  if (first.standing.doubt.empty()) return ruling;
  return {cat(ruling.reason, ", but ", first.standing.doubt), kUnknown, ruling.once_installed};
}

}  // namespace erfscope
