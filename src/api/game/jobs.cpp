// Searches and reports. Each worker that takes part asks the same `start` query, which answers with the number of
// batches, and then runs some of them.
#include "api/game/findings.h"
#include "jobs/comparison.h"
#include "jobs/conflicts.h"
#include "jobs/name_recovery.h"
#include "jobs/problems.h"
#include "jobs/reference_jobs.h"
#include "jobs/search.h"
#include "mods/preview.h"
#include "shapes/tree/tree_path.h"

namespace erfscope::api {
namespace {

struct Running {
  std::unique_ptr<Job> job;
  uint64_t removals = 0;  // when it was started
};

uint32_t start(Session& session, std::unique_ptr<Job> job) {
  auto& running = session.state<Running>();
  running = {std::move(job), session.workspace.removals()};
  return running.job->batch_count();
}

std::optional<std::string> name_label(Session& session, ResourceId resource, std::string_view label, const Spot& spot) {
  if (label.empty() || label != spot.field || !is_digit(label[0])) return {};
  const DocumentPtr document = session.documents.open(resource).value_or(nullptr);
  if (!document || !document->tree) return {};
  return unless_empty(resolve_path(*document->tree, label).transform(named_path_of).value_or(""));
}

Result<Job*> job_with(Session& session, const BatchNumber& number) {
  const auto& running = session.state<Running>();
  if (!running.job || running.removals != session.workspace.removals() || number.batch >= running.job->batch_count())
    return fail(ErrorKind::kInvalid, "the open files have changed meanwhile");
  return running.job.get();
}

}  // namespace

Result<std::vector<uint32_t>> spoken_lines_of(Session& session, const SearchQuery& query) {
  return lines_saying(session, query.text);
}
QUERY(spoken_lines_of);

// Reads the names and tables that a search will want, and leaves the talk tables unless rows are named by them.
Status read_tables_for_search(Session& session, const SearchQuery& query) {
  rows_named(session, Matcher(query.text));
  return {};
}
QUERY(read_tables_for_search);

Result<uint32_t> start_search(Session& session, const SearchQuery& query) {
  return start(session, TRY(search_job(session, query)));
}
QUERY(start_search);

Result<uint32_t> start_references(Session& session, const Target& source) {
  return start(session, references_job(session, {source.address}));
}
QUERY(start_references);

Result<uint32_t> start_references_of(Session& session, const FileName& source) {
  const std::vector<ResourceId> copies = session.names.find(source.name);
  return start(session, references_job(session, copies.empty() ? session.names.find_stem(source.name) : copies));
}
QUERY(start_references_of);

Result<uint32_t> start_referrers(Session& session, const FileName& target) {
  return start(session, referrers_job(session, target.name));
}
QUERY(start_referrers);

Result<uint32_t> start_conflicts(Session& session) { return start(session, conflicts_job(session)); }
QUERY(start_conflicts);

Result<uint32_t> start_problems(Session& session) { return start(session, problems_job(session)); }
QUERY(start_problems);

Result<uint32_t> start_verdict(Session& session) { return start(session, verdict_job(session)); }
QUERY(start_verdict);

Result<uint32_t> start_naming(Session& session) { return start(session, mentioned_names_job(session)); }
QUERY(start_naming);

Result<uint32_t> start_removal(Session& session, const FileName& mod) {
  return start(session, TRY(removal_job(session, mod.name)));
}
QUERY(start_removal);

// Two scopes. A resource against itself shows its edits.
struct Compared {
  std::string first;
  std::string second;
};

Result<uint32_t> start_comparison(Session& session, const Compared& sides) {
  return start(session, TRY(comparison_job(session, sides.first, sides.second)));
}
QUERY(start_comparison);

static Found found_of(Session& session, Finding one) {
  const Workspace& workspace = session.workspace;
  // Searches and comparisons have no need of the game's layout.
  const auto mod_of = [&](ResourceId resource) {
    return one.severity || one.certainty ? unless_empty(session.resolver().standing(resource).mod) : std::nullopt;
  };
  Found found{.kind = one.kind,
              .severity = one.severity,
              .place = {located(workspace, one.resource, one.spot)},
              .label = std::move(one.label),
              .text = std::move(one.text),
              .before = std::move(one.before),
              .advice = unless_empty(one.advice),
              .certainty = one.certainty,
              .effect = unless_empty(one.effect),
              .mod = one.mod.empty() ? mod_of(one.resource) : one.mod};
  found.named_label = name_label(session, one.resource, found.label, one.spot);
  for (const Related& other : one.related) {
    found.related.push_back({{located(workspace, other.resource, other.spot)},
                             other.note,
                             mod_of(other.resource),
                             other.is_hidden,
                             other.is_rival});
  }
  return found;
}

BatchReport report_of(Session& session, Findings findings) {
  BatchReport report{
      findings.examined, std::move(findings.skipped), {}, unless_empty(findings.scope), std::move(findings.meaning)};
  for (Finding& one : findings.found) report.findings.push_back(found_of(session, std::move(one)));
  return report;
}

Result<BatchReport> which(Session& session, const FileName& wanted) {
  return report_of(session, which_copy(session, wanted.name));
}
QUERY(which);

Result<std::vector<uint32_t>> files_of_batch(Session& session, const BatchNumber& number) {
  return TRY(job_with(session, number))->small_files(number.batch);
}
QUERY(files_of_batch);

Result<std::vector<uint32_t>> batches_at_hand(Session& session) {
  return TRY(job_with(session, {0}))->batches_at_hand();
}
QUERY(batches_at_hand);

Result<BatchReport> run_batch(Session& session, const BatchNumber& number) {
  return report_of(session, TRY(job_with(session, number))->run(number.batch));
}
QUERY(run_batch);

}  // namespace erfscope::api
