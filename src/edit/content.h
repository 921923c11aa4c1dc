// What a file or an entry holds: its original bytes, and what has been changed in them. A resource is changed through
// its Draft and an archive through its Entries, which have Contents in turn. Only what is opened or changed has one.
#pragma once

#include "archive/archive.h"
#include "edit/draft.h"

namespace erfscope {

class Entries;

class Content {
 public:
  explicit Content(SourcePtr source);
  Content(std::shared_ptr<const Archive> archive, uint32_t entry);
  ~Content();

  // False for a file, and for what has been put into an archive.
  bool is_stored_entry() const { return archive_ != nullptr; }
  Result<Bytes> read_original() const;

  // These have the changes. A source is a snapshot, which later changes leave alone.
  bool is_changed() const;
  Result<SourcePtr> stream() const;
  Result<Bytes> read() const;
  // The original's, for an archive that cannot be written as it stands.
  uint64_t size() const;
  // Reads back each draft at or below it.
  Status verify() const;

  Draft* draft() const { return draft_.get(); }
  Draft& begin_draft(DocumentPtr original);
  Entries* entries() const { return entries_.get(); }
  Result<Entries*> open_entries();
  // With a table that has been read before.
  void open_entries(Catalog catalog);

  // The same number means the same bytes. It is 0 for a stored entry that has never been changed.
  uint64_t revision() const { return revision_; }
  // To be called after a change at or below it.
  void touch();

 private:
  Result<SourcePtr> stream_original() const;
  Result<SourcePtr> stream_changed() const;

  SourcePtr source_;
  std::shared_ptr<const Archive> archive_;
  uint32_t entry_ = 0;
  std::unique_ptr<Draft> draft_;
  std::unique_ptr<Entries> entries_;
  uint64_t revision_ = 0;
  mutable std::optional<bool> is_changed_;
  mutable std::optional<Result<SourcePtr>> changed_bytes_;
};

using ContentPtr = std::shared_ptr<Content>;

}  // namespace erfscope
