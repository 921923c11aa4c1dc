#pragma once

#include "base/reflection.h"
#include "builders/gff3_builder.h"
#include "builders/table_builder.h"
#include "jobs/job.h"
#include "support/archives.h"

namespace erfscope {

class WorkspaceTest : public testing::Test {
 protected:
  // It gives the file's address.
  std::string add(std::string path, Bytes bytes) {
    workspace.add_file(next_id_, std::move(path), memory_source(std::move(bytes)), Treatment::kByExtension);
    while (workspace.index_some() > 0) {
    }
    return cat(next_id_++);
  }

  ResourceId at(std::string_view address) { return must(workspace.resolve(address)); }

  // Each finding as "kind path: label: text". What was skipped is kept.
  std::vector<std::string> run(const std::unique_ptr<Job>& job) {
    std::vector<std::string> lines;
    findings.clear();
    skipped.clear();
    for (uint32_t batch = 0; batch < job->batch_count(); ++batch) {
      const Findings some = job->run(batch);
      for (const Finding& finding : some.found) {
        lines.push_back(cat(enumerator_name(finding.kind), " ", workspace.path(finding.resource), ": ", finding.label,
                            ": ", finding.text));
        findings.push_back(finding);
      }
      skipped.insert(skipped.end(), some.skipped.begin(), some.skipped.end());
    }
    return lines;
  }

  static Bytes item(const gff3::Fields& fields) { return gff3::build("UTI", fields); }
  static Bytes ids(const std::vector<std::string>& all) {
    tables::Cells rows;
    for (const std::string& id : all) rows.push_back({id, "label " + id});
    return tables::gda({{"ID", tables::kInt}, {"Label"}}, rows);
  }

  GameFiles game;
  Workspace& workspace = game.workspace;
  std::vector<Finding> findings;
  std::vector<std::string> skipped;

 private:
  uint32_t next_id_ = 0;
};

}  // namespace erfscope
