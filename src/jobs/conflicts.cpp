#include "jobs/conflicts.h"

#include "base/sorting.h"
#include "game/load_order.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr uint64_t kBytesComparedAtOnce = 32U << 20;
constexpr uint64_t kCostOfACopy = 16U << 10;

using Copies = std::vector<ResourceId>;

class Conflicts final : public Job {
 public:
  explicit Conflicts(GameFiles& game) : workspace_(game.workspace), order_(game) {
    game.names.for_each_duplicate([&](const Copies& copies) {
      if (is_loaded_by_name(workspace_.name(copies[0]))) groups_.push_back(copies);
    });
    // By name, because archives are sorted so, and neighbours are then read together.
    std::vector<std::string> names;
    for (const Copies& copies : groups_) names.push_back(ResName(workspace_.name(copies[0])).text());
    groups_ = permuted(std::move(groups_),
                       sorted_indices(names.size(), [&](uint32_t a, uint32_t b) { return names[a] < names[b]; }));
    uint64_t cost = 0;
    for (size_t group = 0; group < groups_.size(); ++group) {
      if (cost > kBytesComparedAtOnce) {
        starts_.push_back(group);
        cost = 0;
      }
      for (const ResourceId copy : groups_[group]) cost += workspace_.size(copy) + kCostOfACopy;
    }
    starts_.push_back(groups_.size());
  }

  uint32_t batch_count() const override { return static_cast<uint32_t>(starts_.size() - 1); }

  Findings run(uint32_t batch) override {
    Findings findings;
    std::vector<const Copies*> rivals;
    for (size_t group = starts_[batch]; group < starts_[batch + 1]; ++group) {
      if (can_conflict(groups_[group])) rivals.push_back(&groups_[group]);
    }
    const Digests digests = digest(rivals, findings);
    for (const Copies* copies : rivals) findings.found.push_back(describe(*copies, digests));
    return findings;
  }

 private:
  using Digests = std::unordered_map<uint64_t, std::string>;

  bool can_conflict(const Copies& copies) const {
    std::vector<Placement> places;
    for (const ResourceId copy : copies) {
      const Placement place = order_.place(copy);
      if (std::ranges::any_of(places, [&](const Placement& other) { return can_meet(place, other); })) return true;
      places.push_back(place);
    }
    return false;
  }

  // Only copies that have their size in common with another are read.
  Digests digest(const std::vector<const Copies*>& groups, Findings& findings) const {
    Copies wanted;
    for (const Copies* copies : groups) {
      std::unordered_map<uint64_t, uint32_t> sizes;
      for (const ResourceId copy : *copies) ++sizes[workspace_.size(copy)];
      std::ranges::copy_if(*copies, std::back_inserter(wanted),
                           [&](ResourceId copy) { return sizes[workspace_.size(copy)] > 1; });
      findings.examined += copies->size();
    }
    sort_by(wanted, [](ResourceId a, ResourceId b) { return a.container < b.container; });
    drop_unreadable(workspace_, wanted, findings.skipped);
    Digests digests;
    Batches reader(workspace_, wanted);
    for (uint32_t item = 0; item < wanted.size(); ++item) {
      const Result<ByteView> bytes = reader.read(item);
      if (bytes) digests[reader.resource(item).key()] = as_text(md5(*bytes));
      if (!bytes)
        findings.skipped.push_back(bytes.error().within(describe_place(workspace_, reader.resource(item))).message());
    }
    return digests;
  }

  Finding describe(const Copies& copies, const Digests& digests) const {
    const LoadOrder::Verdict verdict = order_.judge(copies);
    Finding finding{.resource = copies[verdict.winner.value_or(0)], .label = counted(copies.size(), "copy", "copies")};
    std::unordered_map<std::string, size_t> first_with;
    size_t versions = 0;
    for (size_t i = 0; i < copies.size(); ++i) {
      const auto digest = digests.find(copies[i].key());
      const size_t first = digest == digests.end() ? i : first_with.emplace(digest->second, i).first->second;
      std::vector<std::string> notes;
      if (i == verdict.winner) notes.emplace_back("wins");
      if (first != i) notes.push_back(cat("identical to copy ", first + 1));
      if (first == i) ++versions;
      finding.related.push_back({copies[i], join(notes, ", ")});
    }
    if (versions == 1) {
      finding.kind = FindingKind::kIdentical;
      finding.text = "all copies are identical";
    } else {
      finding.kind = verdict.winner ? FindingKind::kConflict : FindingKind::kUndecided;
      finding.text = cat(verdict.winner ? "likely winner: " : "undecided: ", verdict.rule);
    }
    finding.severity = versions == 1 ? Severity::kNote : Severity::kWarning;
    return finding;
  }

  const Workspace& workspace_;
  LoadOrder order_;
  std::vector<Copies> groups_;
  std::vector<size_t> starts_ = {0};
};

}  // namespace

std::unique_ptr<Job> conflicts_job(GameFiles& game) { return std::make_unique<Conflicts>(game); }

}  // namespace erfscope
