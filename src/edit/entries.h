// An archive's entries as they are with its changes.
//
// An entry's number is its identity. It outlives a rename, a replacement and a removal, and is never given to another:
// the archive's own entries come first, and each added one takes the next number.
#pragma once

#include <map>
#include <unordered_map>

#include "archive/pack.h"
#include "edit/content.h"

namespace erfscope {

// How an entry differs from the archive as it was opened.
struct EntryChange {
  bool is_added = false;
  bool is_removed = false;
  bool is_replaced = false;
  bool is_renamed = false;

  explicit operator bool() const { return is_added || is_removed || is_replaced || is_renamed; }
};

// In folded case, with `\` for `/`: as ERF V3.0 hashes it.
std::string comparable_path(std::string_view path);

class Entries {
 public:
  explicit Entries(std::shared_ptr<Archive> archive) : archive_(std::move(archive)), end_(archive_->size()) {}

  const std::shared_ptr<Archive>& archive() const { return archive_; }
  // Past the highest number. Those below it that are not present have been removed.
  uint32_t end() const { return end_; }
  bool is_present(uint32_t entry) const;
  size_t count() const;  // of those that are
  std::string_view name(uint32_t entry) const;
  bool goes_by_hash(uint32_t entry) const;  // its name is not known
  // Without letter case, and with either kind of slash. A nameless entry is found by its name's hash.
  std::optional<uint32_t> find(std::string_view name);
  EntryChange change_of(uint32_t entry) const;
  bool is_changed() const;

  // Null until the entry has been opened or changed. It then has the archive's own bytes.
  Content* opened(uint32_t entry) const;
  const ContentPtr& content(uint32_t entry);

  // All that can differ about an entry.
  struct Slot {
    bool is_present = true;
    std::string name;  // empty for the one in the archive
    ContentPtr content;
  };
  const std::map<uint32_t, Slot>& slots() const { return slots_; }
  Slot original_slot(uint32_t entry) const;
  Slot exchange(uint32_t entry, Slot slot);
  // A new number, for an entry that is not present yet; and taking back the last.
  uint32_t append();
  void drop_last();

  Result<PackRequest> pack_request() const;
  Status verify() const;

 private:
  const Slot* slot_of(uint32_t entry) const;
  uint64_t key_of(uint32_t entry) const;

  std::shared_ptr<Archive> archive_;
  uint32_t end_;
  std::map<uint32_t, Slot> slots_;
  // By each name that an entry has had. It is filled by the first find().
  std::unordered_multimap<uint64_t, uint32_t> by_name_;
};

}  // namespace erfscope
