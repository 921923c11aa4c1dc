// The workspace with what the game makes of it: what searches, checks and views work on.
#pragma once

#include "game/meanings/plot_names.h"
#include "game/strings.h"
#include "game/tables.h"
#include "workspace/changes.h"

namespace erfscope {

// A record that others know by its name and not by its file's, such as a material of a BRF.
struct RecordPlace {
  ResourceId resource;
  std::string path;
};

class GameFiles {
 public:
  Workspace workspace;
  NameIndex names{workspace};
  Documents documents{workspace};
  PendingChanges changes{workspace, documents};

  void choose(GameChoice choice);
  const GameChoice& choice() const { return choice_; }
  // Each is made when it is first needed, and again after a change to what it was made from. Keep none across changes.
  const Resolver& resolver();
  Tables& tables();
  Strings& strings();
  const PlotNames& plot_names();
  // Among the open files of one extension.
  std::optional<RecordPlace> find_record(std::string_view extension, std::string_view name);

 private:
  void drop_stale();

  GameChoice choice_;
  uint64_t version_ = 0;
  uint64_t content_version_ = 0;
  std::optional<Resolver> resolver_;
  std::optional<Tables> tables_;
  std::optional<Strings> strings_;
  std::optional<PlotNames> plot_names_;
  std::map<std::string, std::unordered_map<std::string, RecordPlace>, std::less<>> records_;
};

}  // namespace erfscope
