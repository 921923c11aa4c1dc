// The talk tables that the game loads, as one.
#pragma once

#include "formats/talk/talk_table.h"
#include "game/order/resolver.h"

namespace erfscope {

class Strings {
 public:
  Strings(const Workspace& workspace, NameIndex& names, Documents& documents, const Resolver& resolver);
  bool is_current() const { return readings_.are_current(); }

  struct Loaded {
    ResourceId resource;
    DocumentPtr document;
    bool is_ignored = false;  // by the game. It speaks only for resources that are not loaded either
  };
  // In the order of loading. Only those of the language are read: an install has nine more.
  const std::vector<Loaded>& tables();

  struct Found {
    ResourceId resource;
    const TalkTable* table;
    uint32_t row;
  };
  std::optional<Found> find(uint32_t id, ResourceId asker);
  std::optional<std::string> text(uint32_t id, ResourceId asker);

  // As tags, such as "en-us". A table of the older games may have only its language's name.
  const std::vector<std::string>& languages() const { return languages_; }
  // The playthrough's, unless no table has it or English.
  const std::string& language() const { return language_; }
  // Why the game never reads a table of this name in this place.
  std::optional<Ruling> why_ignored(ResourceId table) const;

 private:
  struct File {
    ResourceId resource;
    TalkName name;
  };
  bool is_in_language(const File& file) const;

  const Workspace& workspace_;
  NameIndex& names_;
  const Resolver& resolver_;
  Readings readings_;
  std::vector<std::string> loaded_names_;
  std::vector<File> files_;
  std::vector<std::string> languages_;
  std::string language_;
  std::optional<std::vector<Loaded>> tables_;
};

}  // namespace erfscope
