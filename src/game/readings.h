// The documents that something was made from, so that it is made again once one of them has been edited.
#pragma once

#include "workspace/documents.h"

namespace erfscope {

class Readings {
 public:
  Readings(const Workspace& workspace, Documents& documents) : workspace_(workspace), documents_(documents) {}

  Result<DocumentPtr> open(ResourceId resource) {
    const auto [known, is_new] = readings_.try_emplace(resource.key());
    if (is_new) known->second = {resource, workspace_.revision(resource), documents_.open(resource)};
    return known->second.document;
  }

  bool are_current() const {
    return std::ranges::all_of(readings_, [&](const auto& known) {
      const auto& [resource, revision, document] = known.second;
      return document ? documents_.is_current(resource, **document, revision)
                      : revision == workspace_.revision(resource);
    });
  }

 private:
  struct Reading {
    ResourceId resource;
    uint64_t revision = 0;
    Result<DocumentPtr> document;
  };

  const Workspace& workspace_;
  Documents& documents_;
  std::unordered_map<uint64_t, Reading> readings_;
};

}  // namespace erfscope
