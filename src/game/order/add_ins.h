// The add-ins and offers: what the game's lists say of them, or else their own manifests.
#pragma once

#include "formats/addin/addin.h"
#include "game/order/layout.h"
#include "game/readings.h"

namespace erfscope {

// AddIns.xml or Offers.xml.
struct AddInList {
  enum class State : uint8_t { kNotOpen, kMissing, kEmpty, kMalformed, kSound };
  State state = State::kNotOpen;
  std::optional<ResourceId> file;
  std::vector<AddIn> items;  // of a malformed one, what can be read

  // The first with that UID.
  const AddIn* find(std::string_view uid) const;
  // Whether what it does not list is known not to be loaded.
  bool is_binding() const { return state != State::kNotOpen && state != State::kMalformed; }
};

// Why the game leaves a listed add-in off.
std::optional<Ruling> why_off(const AddIn& add_in);

class AddIns {
 public:
  AddIns(NameIndex& names, const Layout& layout, Readings& readings);

  const AddInList& list() const { return list_; }
  const AddInList& offers() const { return offers_; }
  size_t enabled_count() const { return enabled_count_; }

  // Of a source in an add-in or an offer. Null if nothing that is open describes it.
  const AddIn* describe(const Source& source) const;
  // Its place in its list; the list's size if it has none.
  size_t position(const Source& source) const;
  const std::map<std::string, AddIn>& manifests() const { return manifests_; }

  // The installed add-ins' folders, by UID in lower case, each with one of its files.
  const std::map<std::string, ResourceId>& folders(Root root) const { return folders_[static_cast<size_t>(root)]; }
  bool has_folder(std::string_view uid) const;

 private:
  const AddInList& list_of(const Source& source) const { return source.area == Area::kOffer ? offers_ : list_; }

  AddInList list_;
  AddInList offers_;
  size_t enabled_count_ = 0;
  std::map<std::string, AddIn> manifests_;  // by the name of the folder
  std::array<std::map<std::string, ResourceId>, 2> folders_;
};

// BioWare's own downloadable content.
bool is_official_uid(std::string_view uid);

}  // namespace erfscope
