// The open talk tables, as one.
#pragma once

#include "formats/talk/talk_table.h"
#include "workspace/documents.h"
#include "workspace/name_index.h"

namespace erfscope {

class TalkIndex {
 public:
  TalkIndex(const Workspace& workspace, NameIndex& names, Documents& documents)
      : workspace_(workspace), names_(names), documents_(documents) {}

  // In the chosen language, or from a table that names none.
  std::optional<std::string> text(uint32_t id);
  struct Found {
    ResourceId resource;
    const TalkTable* table;
    uint32_t row;
  };
  std::optional<Found> find(uint32_t id);

  struct Loaded {
    ResourceId resource;
    DocumentPtr document;
    uint64_t revision = 0;
  };
  // Only those of the chosen language are read: an install has nine more.
  const std::vector<Loaded>& tables();

  std::vector<std::string> languages();
  // English, or else the first, unless one that is open has been chosen.
  std::string language();
  void choose_language(std::string language);

 private:
  void refresh();

  const Workspace& workspace_;
  NameIndex& names_;
  Documents& documents_;
  uint64_t version_ = 0;
  uint64_t content_version_ = 0;
  std::vector<ResourceId> files_;
  std::string chosen_;
  std::string language_;
  std::vector<std::string> languages_;
  std::vector<Loaded> tables_;
};

}  // namespace erfscope
