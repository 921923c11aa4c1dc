#include "edit/entries.h"

#include "codec/hashes.h"
#include "text/encoding.h"

namespace erfscope {

std::string comparable_path(std::string_view path) {
  std::string folded = fold_case(path);
  std::ranges::replace(folded, '/', '\\');
  return folded;
}

const Entries::Slot* Entries::slot_of(uint32_t entry) const {
  if (slots_.empty()) return nullptr;
  const auto found = slots_.find(entry);
  return found == slots_.end() ? nullptr : &found->second;
}

bool Entries::is_present(uint32_t entry) const {
  const Slot* slot = slot_of(entry);
  return slot != nullptr ? slot->is_present : entry < end_;
}

size_t Entries::count() const {
  return end_ - std::ranges::count(std::views::values(slots_), false, &Slot::is_present);
}

std::string_view Entries::name(uint32_t entry) const {
  const Slot* slot = slot_of(entry);
  const bool is_stored_name = entry < archive_->size() && (slot == nullptr || slot->name.empty());
  return is_stored_name ? archive_->name(entry) : slot->name;
}

bool Entries::goes_by_hash(uint32_t entry) const {
  return entry < archive_->size() && archive_->entry(entry).naming == Naming::kHashed && !change_of(entry).is_renamed;
}

uint64_t Entries::key_of(uint32_t entry) const {
  return goes_by_hash(entry) ? archive_->entry(entry).name_hash : fnv64(comparable_path(name(entry)));
}

std::optional<uint32_t> Entries::find(std::string_view name) {
  if (by_name_.empty()) {
    for (uint32_t entry = 0; entry < end_; ++entry) by_name_.emplace(key_of(entry), entry);
  }
  const std::string wanted = comparable_path(name);
  const uint64_t key = fnv64(wanted);
  std::optional<uint32_t> first;
  for (auto [candidate, end] = by_name_.equal_range(key); candidate != end; ++candidate) {
    const uint32_t entry = candidate->second;
    if (!is_present(entry) || key_of(entry) != key) continue;
    if (goes_by_hash(entry) || comparable_path(this->name(entry)) == wanted)
      first = std::min(entry, first.value_or(entry));
  }
  return first;
}

EntryChange Entries::change_of(uint32_t entry) const {
  const Slot* slot = slot_of(entry);
  if (slot == nullptr) return {};
  if (entry >= archive_->size()) return {.is_added = slot->is_present};
  if (!slot->is_present) return {.is_removed = true};
  return {.is_replaced = !slot->content->is_stored_entry(), .is_renamed = name(entry) != archive_->name(entry)};
}

bool Entries::is_changed() const {
  return std::ranges::any_of(slots_, [&](const auto& numbered) {
    const auto& [entry, slot] = numbered;
    return change_of(entry) || (slot.is_present && slot.content->is_changed());
  });
}

Content* Entries::opened(uint32_t entry) const {
  const Slot* slot = slot_of(entry);
  return slot != nullptr ? slot->content.get() : nullptr;
}

const ContentPtr& Entries::content(uint32_t entry) {
  if (!slots_.contains(entry)) slots_.emplace(entry, original_slot(entry));
  return slots_.at(entry).content;
}

Entries::Slot Entries::original_slot(uint32_t entry) const {
  if (entry < archive_->size()) return {.content = std::make_shared<Content>(archive_, entry)};
  return {.is_present = false, .content = std::make_shared<Content>(memory_source({}))};
}

Entries::Slot Entries::exchange(uint32_t entry, Slot slot) {
  // What is handed back always has its Content, so that undoing brings back the very same.
  content(entry);
  std::swap(slot, slots_.at(entry));
  if (!by_name_.empty()) by_name_.emplace(key_of(entry), entry);
  return slot;
}

uint32_t Entries::append() {
  content(end_);
  return end_++;
}

void Entries::drop_last() { slots_.erase(--end_); }

Result<PackRequest> Entries::pack_request() const {
  PackRequest request{.base = archive_};
  for (uint32_t entry = 0; entry < end_; ++entry) {
    if (!is_present(entry)) continue;
    PackItem& item = request.items.emplace_back();
    const EntryChange change = change_of(entry);
    if (!change.is_added) item.original = entry;
    if (change.is_added || change.is_renamed) item.name = name(entry);
    const Content* content = opened(entry);
    if (content == nullptr || (content->is_stored_entry() && !content->is_changed())) continue;
    const SourcePtr bytes = TRY(within(content->stream(), name(entry)));
    item.size = bytes->size();
    item.content = [bytes] { return Result<SourcePtr>(bytes); };
  }
  return request;
}

Status Entries::verify() const {
  for (const auto& [entry, slot] : slots_) {
    if (slot.is_present) TRY(within(slot.content->verify(), name(entry)));
  }
  return {};
}

}  // namespace erfscope
