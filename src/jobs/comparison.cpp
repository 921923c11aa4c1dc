#include "jobs/comparison.h"

#include <ranges>

#include "base/limits.h"
#include "formats/script/compiled_script.h"
#include "game/saves/save_comparison.h"
#include "game/values.h"
#include "text/encoding.h"
#include "workspace/scope.h"

namespace erfscope {
namespace {

// By Change::Kind.
constexpr std::array kKinds = {FindingKind::kChanged, FindingKind::kAdded, FindingKind::kRemoved};

class Ready final : public Job {
 public:
  explicit Ready(Findings findings) : findings_(std::move(findings)) {}
  uint32_t batch_count() const override { return 1; }
  Findings run(uint32_t /*batch*/) override { return findings_; }

 private:
  Findings findings_;
};

Result<std::unique_ptr<Job>> compare_resources(GameFiles& game, ResourceId a, ResourceId b) {
  const DocumentPtr first = TRY(a == b ? game.documents.open_unedited(a) : game.documents.open(a));
  const DocumentPtr second = TRY(game.documents.open(b));
  Findings findings{.examined = 2};
  if (first->bytes != second->bytes) findings.meaning = compare_saves(game, b, *first, *second);
  Changes changes = TRY(diff_documents(*first, *second));
  if (std::ranges::any_of(changes, &Change::is_approximate)) {
    findings.skipped.push_back(
        cat("the comparison is approximate, and may show more than has changed: the two differ in ",
            "more than the limit of ", grouped(limits::kEditsAlignedExactly), " places"));
  }
  for (Change& change : changes) {
    Finding& finding = findings.found.emplace_back(kKinds[static_cast<size_t>(change.kind)],
                                                   change.kind == Change::Kind::kRemoved ? a : b);
    finding.spot = std::move(change.spot);
    finding.label = std::move(change.label);
    finding.text = std::move(change.after);
    finding.before = std::move(change.before);
  }
  if (findings.found.size() >= limits::kChangesCompared)
    findings.skipped.push_back(cat("the comparison stopped at ", grouped(limits::kChangesCompared), " changes"));
  if (findings.found.empty() && first->bytes != second->bytes)
    findings.skipped.emplace_back("their values are the same, though their bytes differ");
  return std::make_unique<Ready>(std::move(findings));
}

// Entries meet by their path in the scope. Those of equal size are read side by side.
class EntryComparison final : public Job {
 public:
  EntryComparison(const Workspace& workspace, const std::string& scope_a, const std::vector<ResourceId>& a,
                  const std::string& scope_b, const std::vector<ResourceId>& b)
      : workspace_(workspace), scope_b_(scope_b) {
    const auto key_of = [&](const std::string& scope, ResourceId resource) {
      std::string key = fold_case(path_in(workspace, scope, resource));
      std::ranges::replace(key, '\\', '/');
      return key;
    };
    std::unordered_map<std::string, std::vector<ResourceId>> unmatched;
    for (const ResourceId entry : std::views::reverse(a)) unmatched[key_of(scope_a, entry)].push_back(entry);
    std::vector<ResourceId> firsts;
    std::vector<ResourceId> seconds;
    for (const ResourceId entry : b) {
      std::vector<ResourceId>& partners = unmatched[key_of(scope_b, entry)];
      if (partners.empty()) {
        known_.push_back({.kind = FindingKind::kAdded,
                          .resource = entry,
                          .label = path_in(workspace, scope_b, entry),
                          .text = size_of(entry)});
        continue;
      }
      if (workspace.size(partners.back()) != workspace.size(entry)) {
        known_.push_back(changed(partners.back(), entry));
      } else {
        firsts.push_back(partners.back());
        seconds.push_back(entry);
      }
      partners.pop_back();
    }
    for (const ResourceId entry : a) {
      if (!std::ranges::contains(unmatched[key_of(scope_a, entry)], entry)) continue;
      known_.push_back({.kind = FindingKind::kRemoved,
                        .resource = entry,
                        .label = path_in(workspace, scope_a, entry),
                        .before = size_of(entry)});
    }
    second_.emplace(workspace, seconds);
    std::vector<ResourceId> in_step;
    for (uint32_t item = 0; item < firsts.size(); ++item) in_step.push_back(firsts[second_->original_position(item)]);
    first_.emplace(workspace, in_step, Batches::Order::kAsGiven);
  }

  uint32_t batch_count() const override { return std::max(second_->count(), 1U); }

  Findings run(uint32_t batch) override {
    Findings findings;
    if (batch == 0) findings.found = known_;
    for (uint32_t item = second_->first_item(batch); item < second_->first_item(batch + 1);
         ++item, ++findings.examined) {
      const Result<bool> same = are_equal(item);
      if (!same)
        findings.skipped.push_back(
            same.error().within(path_in(workspace_, scope_b_, second_->resource(item))).message());
      if (same == false) findings.found.push_back(changed(first_->resource(item), second_->resource(item)));
    }
    return findings;
  }

 private:
  std::string size_of(ResourceId entry) const { return counted(workspace_.size(entry), "byte"); }

  Finding changed(ResourceId a, ResourceId b) const {
    return {.kind = FindingKind::kChanged,
            .resource = b,
            .label = path_in(workspace_, scope_b_, b),
            .text = size_of(b),
            .before = size_of(a),
            .related = {{a, "before"}}};
  }

  Result<bool> are_equal(uint32_t item) {
    constexpr uint64_t kStep = 4U << 20;
    if (first_->is_small(item) && second_->is_small(item))
      return as_text(TRY(first_->read(item))) == as_text(TRY(second_->read(item)));
    const SourcePtr a = TRY(workspace_.stream(first_->resource(item)));
    const SourcePtr b = TRY(workspace_.stream(second_->resource(item)));
    for (uint64_t at = 0; at < a->size(); at += kStep) {
      if (TRY(a->read_up_to(at, kStep)) != TRY(b->read_up_to(at, kStep))) return false;
    }
    return true;
  }

  const Workspace& workspace_;
  std::string scope_b_;
  std::vector<Finding> known_;  // from the tables of contents alone
  std::optional<Batches> first_;
  std::optional<Batches> second_;
};

// Nothing for a single resource.
Result<std::optional<std::vector<ResourceId>>> entries_of(Workspace& workspace, const std::string& scope) {
  if (!is_address(scope)) return leaves_in(workspace, scope);
  const ResourceId resource = TRY(workspace.resolve(scope));
  if (!workspace.container_id(resource) && !workspace.is_archive(resource)) return std::nullopt;
  const Container& container = workspace.container(TRY(workspace.open_archive(resource)));
  if (container.archive->is_locked())
    return fail(ErrorKind::kNeedsPassword, workspace.path(resource), " is encrypted and needs its password");
  return container.is_indexed ? leaves_in(workspace, scope) : contents_of(workspace, scope);
}

}  // namespace

Result<Changes> diff_documents(const Document& a, const Document& b) {
  if (a.bytes == b.bytes) return Changes();
  if (is_tabular(a) && is_tabular(b)) return diff_tables(*a.table, *b.table);
  if (a.tree && b.tree) return diff_trees(*a.tree, *b.tree);
  const bool are_scripts = a.script && b.script && a.script->source() != nullptr && b.script->source() != nullptr;
  if (are_scripts) return diff_scripts(*a.script->source(), *b.script->source());
  if (a.text && b.text) return diff_texts(a.text->content, b.text->content);
  // Smaller mip levels and other faces are not compared as pixels.
  const Changes pixels = a.image && b.image ? diff_images(*a.image, *b.image).value_or(Changes()) : Changes();
  return pixels.empty() ? diff_bytes(a.bytes, b.bytes) : pixels;
}

Result<std::unique_ptr<Job>> comparison_job(GameFiles& game, const std::string& a, const std::string& b) {
  Workspace& workspace = game.workspace;
  const auto first = TRY(entries_of(workspace, a));
  const auto second = TRY(entries_of(workspace, b));
  if (first && second) return std::make_unique<EntryComparison>(workspace, a, *first, b, *second);
  if (first || second)
    return fail(ErrorKind::kInvalid,
                "an archive or a folder can be compared only with another, not with a single resource");
  return compare_resources(game, TRY(workspace.resolve(a)), TRY(workspace.resolve(b)));
}

}  // namespace erfscope
