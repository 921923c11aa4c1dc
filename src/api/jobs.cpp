#include "api/jobs.h"

#include "jobs/comparison.h"
#include "jobs/conflicts.h"
#include "jobs/name_recovery.h"
#include "jobs/problems.h"
#include "jobs/reference_jobs.h"
#include "jobs/search.h"

namespace erfscope::api {
namespace {

struct Running {
  std::unique_ptr<Job> job;
  uint64_t removals = 0;  // when it was begun
};

Result<std::unique_ptr<Job>> make_job(Session& session, std::vector<std::string> words) {
  words.resize(4);
  const std::string& kind = words[0];
  if (kind == "search") return search_job(session, {words[1], words[2], words[3]});
  if (kind == "references") return references_job(session, {TRY(session.workspace.resolve(words[1]))});
  if (kind == "referrers") return referrers_job(session, words[1]);
  if (kind == "conflicts") return conflicts_job(session);
  if (kind == "problems") return problems_job(session);
  if (kind == "compare") return comparison_job(session, words[1], words[2]);
  if (kind == "names") return mentioned_names_job(session);
  if (kind != "references-of") return fail(ErrorKind::kInvalid, "there is no job \"", kind, "\"");
  const std::vector<ResourceId> named = session.names.find(words[1]);
  return references_job(session, named.empty() ? session.names.find_stem(words[1]) : named);
}

void write_place(Json& json, const Workspace& workspace, ResourceId resource, const Spot& spot) {
  write_resource(json, workspace, resource);
  json.member_if_set("field", spot.field).member("line", spot.line).member("row", spot.row);
}

void write_finding(Json& json, const Workspace& workspace, const Finding& finding) {
  json.begin_object().member("kind", finding.kind);
  if (finding.severity) json.member("severity", name_of(*finding.severity));
  write_place(json, workspace, finding.resource, finding.spot);
  json.member("label", finding.label)
      .member("text", finding.text)
      .member("before", finding.before)
      .member_if_set("advice", finding.advice);
  json.key("related").begin_array();
  for (const Related& related : finding.related) {
    write_place(json.begin_object(), workspace, related.resource, related.spot);
    json.member("note", related.note).end_object();
  }
  json.end_array().end_object();
}

}  // namespace

Reply begin_job(Session& session, const std::vector<std::string>& request) {
  auto& running = session.state<Running>();
  running.job.reset();
  running = {TRY(make_job(session, request)), session.workspace.removals()};
  return to_json(running.job->batch_count());
}

Reply run_batch(Session& session, uint32_t batch) {
  const auto& running = session.state<Running>();
  if (!running.job || running.removals != session.workspace.removals() || batch >= running.job->batch_count()) {
    return fail(ErrorKind::kInvalid, "the open files have changed meanwhile");
  }
  const Findings findings = running.job->run(batch);
  Json json;
  json.begin_object()
      .member("examined", findings.examined)
      .member("skipped", findings.skipped)
      .key("findings")
      .begin_array();
  for (const Finding& finding : findings.found) write_finding(json, session.workspace, finding);
  return json.end_array().end_object().take();
}

}  // namespace erfscope::api
