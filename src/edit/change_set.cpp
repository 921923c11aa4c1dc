#include "edit/change_set.h"

#include <ranges>

namespace erfscope {
namespace {

void collect_places(const Content& content, EntryPath& path, std::vector<ChangedPlace>& places) {
  if (!content.is_changed()) return;
  const Entries* entries = content.entries();
  const auto differs = [&](uint32_t entry) { return static_cast<bool>(entries->change_of(entry)); };
  if (entries == nullptr || std::ranges::any_of(std::views::keys(entries->slots()), differs))
    places.push_back({path, &content});
  if (entries == nullptr) return;
  for (const auto& [entry, slot] : entries->slots()) {
    path.push_back(entry);
    if (slot.is_present) collect_places(*slot.content, path, places);
    path.pop_back();
  }
}

}  // namespace

Result<std::vector<EntryPath>> ChangeSet::apply(std::span<const Operation> operations, const OpenDocument& open,
                                                uint64_t time) {
  Step step{.id = time, .time = time};
  const Status performed = perform(operations, file_, open, step.effects);
  // A Draft forgets what was undone as soon as it is edited, even if the step then fails.
  const bool has_edited = std::ranges::any_of(step.effects, [](const Effect& effect) { return !effect.other; });
  if (has_edited || (performed && !step.effects.empty())) undone_.clear();
  if (!performed) {
    turn(step, Direction::kBack);
    for (const Effect& effect : step.effects) {
      if (effect.has_appended) effect.place().entries()->drop_last();
    }
    return Failure(performed.error());
  }
  if (step.effects.empty()) return std::vector<EntryPath>();
  return record(done_.emplace_back(std::move(step)), Direction::kForward);
}

std::vector<EntryPath> ChangeSet::undo(uint64_t time) {
  Step& step = undone_.emplace_back(std::move(done_.back()));
  done_.pop_back();
  step.time = time;
  return turn(step, Direction::kBack);
}

std::vector<EntryPath> ChangeSet::redo(uint64_t time) {
  Step& step = done_.emplace_back(std::move(undone_.back()));
  undone_.pop_back();
  step.time = time;
  return turn(step, Direction::kForward);
}

std::vector<EntryPath> ChangeSet::turn(Step& step, Direction direction) {
  const size_t count = step.effects.size();
  for (size_t i = 0; i < count; ++i) {
    Effect& effect = step.effects[direction == Direction::kForward ? i : count - 1 - i];
    if (effect.other) {
      effect.other = effect.place().entries()->exchange(effect.path.back(), *std::move(effect.other));
    } else if (direction == Direction::kForward) {
      effect.place().draft()->redo();
    } else {
      effect.place().draft()->undo();
    }
    for (const ContentPtr& content : effect.trail) content->touch();
  }
  return record(step, direction);
}

std::vector<EntryPath> ChangeSet::record(const Step& step, Direction direction) {
  std::vector<EntryPath> entries;
  for (const Effect& effect : step.effects) {
    History& history = histories_.try_emplace(&effect.place(), effect.trail.back()).first->second;
    if (direction == Direction::kForward) history.now.insert(step.id);
    if (direction == Direction::kBack) history.now.erase(step.id);
    if (effect.other) entries.push_back(effect.path);
  }
  return entries;
}

std::vector<ChangedPlace> ChangeSet::changed_places() const {
  std::vector<ChangedPlace> places;
  EntryPath path;
  collect_places(*file_, path, places);
  return places;
}

void ChangeSet::mark_saved(const Content& content) {
  if (const auto found = histories_.find(&content); found != histories_.end()) found->second.saved = found->second.now;
  if (content.entries() == nullptr) return;
  for (const Entries::Slot& slot : std::views::values(content.entries()->slots())) {
    if (slot.is_present) mark_saved(*slot.content);
  }
}

size_t ChangeSet::unsaved_steps() const {
  std::set<uint64_t> steps;
  for (const ChangedPlace& place : changed_places()) {
    const auto found = histories_.find(place.content);
    if (found == histories_.end()) continue;
    const History& history = found->second;
    std::ranges::set_symmetric_difference(history.now, history.saved, std::inserter(steps, steps.end()));
  }
  return steps.size();
}

}  // namespace erfscope
