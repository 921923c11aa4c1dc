// Extracts resources to files with safe names. An entry that fails is reported, and the others go on.
#pragma once

#include "archive/output.h"
#include "jobs/batches.h"
#include "workspace/documents.h"

namespace erfscope {

class Extraction {
 public:
  // Fails if an archive among them is locked.
  static Result<std::unique_ptr<Extraction>> plan(const Workspace& workspace, std::string_view scope,
                                                  const std::vector<ResourceId>& resources);
  Extraction(const Workspace& workspace, const std::vector<ResourceId>& resources)
      : workspace_(workspace), batches_(workspace, resources) {}

  const Batches& batches() const { return batches_; }
  const std::vector<std::string>& paths() const { return paths_; }
  // "CON.txt as _CON.txt", for each name that had to change.
  const std::vector<std::string>& renamed() const { return renamed_; }

  // The batches from `first` up to `end`. It must not outlive the extraction.
  std::unique_ptr<Output> output(uint32_t first, uint32_t end);

 private:
  class Files;

  const Workspace& workspace_;

  Batches batches_;
  std::vector<std::string> paths_;
  std::vector<std::string> renamed_;
};

}  // namespace erfscope
