#include "jobs/conflicts.h"

#include "base/sorting.h"
#include "filetypes/file_types.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr uint64_t kBytesComparedAtOnce = 32U << 20;
constexpr uint64_t kCostOfACopy = 64U << 10;

using Copies = std::vector<ResourceId>;

bool may_be_text(std::string_view name) {
  const FileType& type = file_type_of(name);
  return type.storage == Storage::kAny && !type.is_media;
}

std::string digest_of(std::string_view name, ByteView bytes) {
  if (!may_be_text(name) || !looks_like_text(bytes)) return std::string(as_text(md5(bytes)));
  // The same letters in two code pages are not the same to the game, so only a marked file is decoded.
  const TextFile file(bytes);
  std::string lines;
  for (const std::string_view line : split_lines(file.has_mark() ? file.text() : as_text(bytes)))
    append(lines, line, "\n");
  return std::string(as_text(md5(as_bytes(lines))));
}

class Conflicts final : public Job {
 public:
  Conflicts(GameFiles& game, ConflictScope scope) : game_(game), workspace_(game.workspace), scope_(scope) {
    std::map<std::string, Copies> by_name;
    const auto add = [&](std::string_view name, const Copies& copies) {
      if (is_of_interest(copies) && is_loaded_by_name(name)) by_name[ResName(name).text()] = copies;
    };
    game.names.for_each_duplicate([&](const Copies& copies) { add(workspace_.name(copies[0]), copies); });
    if (game.resolver().playthrough().campaign().title == Title::kSequel) {
      for (const ResourceId resource : game.names.all()) {
        if (!game.resolver().standing(resource).is_official && !workspace_.is_nameless(resource))
          add(workspace_.name(resource), game.resolver().copies_of(workspace_.name(resource)));
      }
    }
    // By name, because archives are sorted so, and neighbours are then read together.
    uint64_t cost = 0;
    for (auto& [name, copies] : by_name) {
      if (cost > kBytesComparedAtOnce) {
        starts_.push_back(groups_.size());
        cost = 0;
      }
      for (const ResourceId copy : copies) cost += workspace_.size(copy) + kCostOfACopy;
      groups_.push_back(std::move(copies));
    }
    starts_.push_back(groups_.size());
  }

  uint32_t batch_count() const override { return static_cast<uint32_t>(starts_.size() - 1); }

  Findings run(uint32_t batch) override {
    Findings findings;
    if (batch == 0) note_what_is_left_out(game_, findings);
    std::vector<Copies> rivals;
    for (size_t group = starts_[batch]; group < starts_[batch + 1]; ++group) {
      if (Copies meeting = those_that_meet(groups_[group]); !meeting.empty()) rivals.push_back(std::move(meeting));
    }
    const Digests digests = digest(rivals, findings);
    for (const Copies& copies : rivals) findings.found.push_back(describe(copies, digests));
    return findings;
  }

 private:
  using Digests = std::unordered_map<uint64_t, std::string>;

  // A copy that is not used, because another with other content is.
  struct Loss {
    ResourceId winner;
    ResourceId hidden;
    Ruling ruling;
    bool is_of_mod = false;
  };

  bool is_of_interest(const Copies& copies) const {
    const Resolver& resolver = game_.resolver();
    const auto is_mod = [&](ResourceId copy) { return !resolver.standing(copy).is_official; };
    return copies.size() > 1 && (scope_ == ConflictScope::kAll || std::ranges::any_of(copies, is_mod));
  }

  Copies those_that_meet(Copies copies) const {
    const Resolver& resolver = game_.resolver();
    std::erase_if(copies, [&](ResourceId copy) { return !resolver.is_loaded(copy); });
    Copies meeting;
    std::ranges::copy_if(copies, std::back_inserter(meeting), [&](ResourceId copy) {
      return std::ranges::any_of(copies,
                                 [&](ResourceId other) { return other != copy && resolver.can_meet(copy, other); });
    });
    return meeting;
  }

  // Only copies whose sizes allow them to be the same are read. Line ends can double the size of a text.
  Digests digest(const std::vector<Copies>& groups, Findings& findings) const {
    Copies wanted;
    for (const Copies& copies : groups) {
      std::multiset<uint64_t> sizes;
      for (const ResourceId copy : copies) sizes.insert(workspace_.size(copy));
      const uint64_t factor = may_be_text(workspace_.name(copies[0])) ? 2 : 1;
      std::ranges::copy_if(copies, std::back_inserter(wanted), [&](ResourceId copy) {
        const uint64_t size = workspace_.size(copy);
        return std::next(sizes.lower_bound(size / factor)) != sizes.upper_bound((size * factor) + factor - 1);
      });
      findings.examined += copies.size();
    }
    sort_by(wanted, [](ResourceId a, ResourceId b) { return a.container < b.container; });
    drop_unreadable(workspace_, wanted, findings.skipped);
    Digests digests;
    Batches reader(workspace_, wanted);
    for (uint32_t item = 0; item < wanted.size(); ++item) {
      const ResourceId copy = reader.resource(item);
      const Result<ByteView> bytes = reader.read(item);
      if (bytes) digests[copy.key()] = digest_of(workspace_.name(copy), *bytes);
      if (!bytes) findings.skipped.push_back(bytes.error().within(describe_place(workspace_, copy)).message());
    }
    return digests;
  }

  // What needs action comes first, and among that what is not sure.
  std::vector<Loss> losses(const Copies& ordered, const Digests& digests) const {
    const Resolver& resolver = game_.resolver();
    std::vector<Loss> all;
    for (const ResourceId copy : ordered) {
      const ResourceId winner =
          *std::ranges::find_if(ordered, [&](ResourceId other) { return resolver.can_meet(other, copy); });
      const auto mine = digests.find(copy.key());
      const auto theirs = digests.find(winner.key());
      if (winner == copy || (mine != digests.end() && theirs != digests.end() && mine->second == theirs->second))
        continue;
      all.push_back({winner, copy, resolver.explain(winner, copy), !resolver.standing(copy).is_official});
    }
    const auto urgency = [](const Loss& loss) { return std::pair(loss.is_of_mod, !loss.ruling.is_known()); };
    sort_by(all, [&](const Loss& a, const Loss& b) { return urgency(a) > urgency(b); });
    return all;
  }

  void tell_outcome(Finding& finding, const Loss& loss) const {
    finding.resource = loss.winner;
    finding.kind = loss.ruling.is_known() ? FindingKind::kConflict : FindingKind::kUndecided;
    finding.text = loss.ruling.is_known() ? cat("likely winner: ", loss.ruling.text())
                                          : cat("undecided: ", loss.ruling.statement());
    finding.certainty = loss.ruling.certainty;
    if (loss.is_of_mod) {
      finding.severity = Severity::kWarning;
      finding.effect = "What the hidden copy changes does not show, and the rest of its mod may not fit the other's.";
      finding.advice = "Keep the copy that you want and take the other out, or use a patch made for the two mods.";
    } else {
      finding.text.insert(0, game_.resolver().standing(loss.winner).is_official ? "the game's own layering; "
                                                                                : "a mod replaces the game's file; ");
    }
  }

  Finding describe(const Copies& copies, const Digests& digests) const {
    const Copies ordered = game_.resolver().in_order(copies);
    const std::vector<Loss> lost = losses(ordered, digests);
    Finding finding{.kind = FindingKind::kIdentical,
                    .resource = ordered[0],
                    .label = counted(copies.size(), "copy", "copies"),
                    .text = "all copies are identical",
                    .severity = Severity::kNote};
    if (!lost.empty()) tell_outcome(finding, lost[0]);
    std::unordered_map<std::string, size_t> first_with;
    for (size_t i = 0; i < copies.size(); ++i) {
      const auto digest = digests.find(copies[i].key());
      const size_t first = digest == digests.end() ? i : first_with.emplace(digest->second, i).first->second;
      std::vector<std::string> notes;
      if (copies[i] == finding.resource && finding.kind == FindingKind::kConflict) notes.emplace_back("wins");
      if (first != i) notes.push_back(cat("identical to copy ", first + 1));
      finding.related.push_back({.resource = copies[i],
                                 .note = join(notes, ", "),
                                 .is_hidden = std::ranges::contains(lost, copies[i], &Loss::hidden),
                                 .is_rival = !lost.empty() && lost[0].hidden == copies[i]});
    }
    return finding;
  }

  GameFiles& game_;
  const Workspace& workspace_;
  ConflictScope scope_;
  std::vector<Copies> groups_;
  std::vector<size_t> starts_ = {0};
};

}  // namespace

std::unique_ptr<Job> conflicts_job(GameFiles& game, ConflictScope scope) {
  return std::make_unique<Conflicts>(game, scope);
}

Findings which_copy(GameFiles& game, std::string_view name) {
  // By Fate.
  constexpr std::array kFateKinds = {FindingKind::kWinner, FindingKind::kHidden, FindingKind::kNotLoaded};
  std::set<ResName> names;
  if (!game.resolver().copies_of(name).empty()) names.emplace(name);
  for (const ResourceId resource : names.empty() ? game.names.find_stem(name) : Copies())
    names.emplace(game.workspace.name(resource));
  Findings findings{.scope = describe_playthrough(game)};
  for (const ResName& whole : names) {
    for (const Copy& copy : game.resolver().which(whole.text())) {
      findings.found.push_back({.kind = kFateKinds[static_cast<size_t>(copy.fate)],
                                .resource = copy.resource,
                                .text = copy.ruling.text(),
                                .certainty = copy.ruling.certainty});
    }
  }
  findings.examined = findings.found.size();
  note_unopened_archives(game, findings);
  return findings;
}

}  // namespace erfscope
