#include "edit/content.h"

#include "edit/entries.h"

namespace erfscope {

Content::Content(SourcePtr source) : source_(std::move(source)) { touch(); }

Content::Content(std::shared_ptr<const Archive> archive, uint32_t entry)
    : archive_(std::move(archive)), entry_(entry) {}

Content::~Content() = default;

void Content::touch() {
  static uint64_t last_revision = 0;
  revision_ = ++last_revision;
  is_changed_.reset();
  changed_bytes_.reset();
}

Result<SourcePtr> Content::stream_original() const { return archive_ ? archive_->stream(entry_) : source_; }

Result<Bytes> Content::read_original() const { return archive_ ? archive_->read(entry_) : source_->read_all(); }

bool Content::is_changed() const {
  if (!is_changed_) is_changed_ = (draft_ && draft_->is_changed()) || (entries_ && entries_->is_changed());
  return *is_changed_;
}

Result<SourcePtr> Content::stream_changed() const {
  if (draft_ && draft_->is_changed()) return memory_source(draft_->document()->bytes);
  return pack_source(TRY(entries_->pack_request()));
}

Result<SourcePtr> Content::stream() const {
  if (!is_changed()) return stream_original();
  // A failure may not last: the archive may be unlocked.
  if (!changed_bytes_ || !*changed_bytes_) changed_bytes_ = stream_changed();
  return *changed_bytes_;
}

Result<Bytes> Content::read() const { return is_changed() ? TRY(stream())->read_all() : read_original(); }

uint64_t Content::size() const {
  if (is_changed()) {
    if (const Result<SourcePtr> bytes = stream()) return (*bytes)->size();
  }
  return archive_ ? archive_->entry(entry_).size : source_->size();
}

Status Content::verify() const {
  if (!is_changed()) return {};
  if (draft_) TRY(draft_->verify());
  return entries_ ? entries_->verify() : Status();
}

Draft& Content::begin_draft(DocumentPtr original) {
  if (!draft_) draft_ = std::make_unique<Draft>(std::move(original));
  return *draft_;
}

void Content::open_entries(Catalog catalog) {
  entries_ = std::make_unique<Entries>(Archive::with_catalog(source_, std::move(catalog)));
}

Result<Entries*> Content::open_entries() {
  if (!entries_) entries_ = std::make_unique<Entries>(TRY(Archive::open(TRY(stream_original()))));
  return entries_.get();
}

}  // namespace erfscope
