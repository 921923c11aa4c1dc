#include "edit/operation.h"

#include <set>

#include "text/encoding.h"

namespace erfscope {
namespace {

Failure no_such_entry() { return fail(ErrorKind::kNotFound, "that entry is not in the archive any more"); }

Result<std::vector<ContentPtr>> trail_to(const ContentPtr& file, std::span<const uint32_t> path) {
  std::vector<ContentPtr> trail = {file};
  for (const uint32_t entry : path) {
    Entries& entries = *TRY(trail.back()->open_entries());
    if (!entries.is_present(entry)) return no_such_entry();
    trail.push_back(entries.content(entry));
  }
  return trail;
}

Status check_name(std::string_view name) {
  if (trim(name).empty() || name.ends_with('/') || name.ends_with('\\'))
    return fail(ErrorKind::kInvalid, "an entry needs a name");
  if (!is_utf8(name) || name.contains('\0')) return fail(ErrorKind::kInvalid, "the name is not valid text");
  return {};
}

class Performer {
 public:
  Performer(const ContentPtr& file, const OpenDocument& open, std::vector<Effect>& effects)
      : file_(file), open_(open), effects_(effects) {}

  Status perform(const Operation& operation) {
    if (operation.kind == OperationKind::kChangeEntry) return change_entry(operation);
    if (operation.kind == OperationKind::kSet || operation.kind >= OperationKind::kRewrite)
      return change_draft(operation);
    if (operation.kind == OperationKind::kAdd) return add(operation);
    if (operation.path.empty()) return fail(ErrorKind::kInvalid, "only an archive's entries can be changed like that");
    Effect effect{operation.path, TRY(trail_to(file_, std::span(operation.path).first(operation.path.size() - 1)))};
    Entries& entries = *TRY(effect.place().open_entries());
    put(std::move(effect), TRY(slot_after(operation, entries)));
    return {};
  }

 private:
  Status change_draft(const Operation& operation) {
    Effect effect{operation.path, TRY(trail_to(file_, operation.path))};
    Draft& draft = effect.place().begin_draft(TRY(open_(operation.path)));
    if (operation.kind == OperationKind::kChangeField)
      return change_field(draft, operation.change, [&] { keep(effect); });
    const bool is_set = operation.kind == OperationKind::kSet;
    if (is_set ? TRY(draft.replace(operation.field, operation.text))
               : draft.rewrite(TRY(operation.content->read_all())))
      keep(std::move(effect));
    return {};
  }

  struct NamedEntry {
    EntryPath archive;
    std::string name;
    std::optional<uint32_t> entry;

    Result<EntryPath> path() const {
      if (!entry) return fail(ErrorKind::kNotFound, "the archive has no entry ", name);
      EntryPath whole = archive;
      whole.push_back(*entry);
      return whole;
    }
  };

  // A name may lead through nested archives.
  Result<NamedEntry> find_entry(EntryPath archive, std::string_view name) {
    if (name.starts_with('/')) name.remove_prefix(1);
    Entries& entries = *TRY(TRY(trail_to(file_, archive)).back()->open_entries());
    const std::optional<uint32_t> entry = entries.find(name);
    for (size_t slash = name.find('/'); !entry && slash != std::string_view::npos; slash = name.find('/', slash + 1)) {
      if (const std::optional<uint32_t> nested = entries.find(name.substr(0, slash))) {
        archive.push_back(*nested);
        return find_entry(std::move(archive), name.substr(slash + 1));
      }
    }
    return NamedEntry{std::move(archive), std::string(name), entry};
  }

  Status change_entry(const Operation& operation) {
    const Verb verb = operation.change.verb;
    const NamedEntry target = TRY(find_entry(operation.path, operation.change.path));
    // The operations of a patch come one after another, so the later of two namesakes is the newer.
    arrivals_.clear();
    if (verb == Verb::kRemove) return perform({OperationKind::kRemove, TRY(target.path())});
    if (verb == Verb::kReplace)
      return perform({.kind = OperationKind::kReplace, .path = TRY(target.path()), .content = operation.content});
    if (verb == Verb::kAdd) return add({.path = target.archive, .text = target.name, .content = operation.content});
    const NamedEntry source = TRY(find_entry(operation.path, operation.change.from));
    const EntryPath from = TRY(source.path());
    if (verb == Verb::kMove && source.archive == target.archive && (!target.entry || target.entry == source.entry))
      return perform({.kind = OperationKind::kRename, .path = from, .text = target.name});
    TRY(add(
        {.path = target.archive, .text = target.name, .content = TRY(TRY(trail_to(file_, from)).back()->stream())}));
    return verb == Verb::kMove ? perform({OperationKind::kRemove, from}) : Status();
  }

  Status add(const Operation& operation) {
    TRY(check_name(operation.text));
    Effect effect{operation.path, TRY(trail_to(file_, operation.path))};
    Entries& entries = *TRY(effect.place().open_entries());
    Entries::Slot slot{.name = operation.text, .content = std::make_shared<Content>(operation.content)};
    std::optional<uint32_t> entry = entries.find(operation.text);
    // Of two namesakes that come together, neither is the newer. Both stay, and saving names them.
    if (entry && arrivals_.contains(entries.opened(*entry))) entry.reset();
    if (entry) slot.name = entries.name(*entry);
    effect.has_appended = !entry;
    effect.path.push_back(entry ? *entry : entries.append());
    arrivals_.insert(slot.content.get());
    put(std::move(effect), std::move(slot));
    return {};
  }

  static Result<Entries::Slot> slot_after(const Operation& operation, Entries& entries) {
    const uint32_t entry = operation.path.back();
    const bool is_revert = operation.kind == OperationKind::kRevert;
    if (entry >= entries.end() || (!entries.is_present(entry) && !is_revert)) return no_such_entry();
    if (is_revert && entry < entries.archive()->size()) TRY(check_free(entries, entry, entries.archive()->name(entry)));
    if (is_revert) return entries.original_slot(entry);

    entries.content(entry);
    Entries::Slot slot = entries.slots().at(entry);
    if (operation.kind == OperationKind::kRemove) slot.is_present = false;
    if (operation.kind == OperationKind::kReplace) slot.content = std::make_shared<Content>(operation.content);
    if (operation.kind == OperationKind::kRename) {
      TRY(check_name(operation.text));
      TRY(check_free(entries, entry, operation.text));
      slot.name = operation.text;
    }
    return slot;
  }

  static Status check_free(Entries& entries, uint32_t entry, std::string_view name) {
    if (entries.is_present(entry) && entries.name(entry) == name) return {};
    const std::optional<uint32_t> namesake = entries.find(name);
    if (!namesake || namesake == entry) return {};
    return fail(ErrorKind::kInvalid, "the archive has an entry ", entries.name(*namesake), " already");
  }

  void put(Effect effect, Entries::Slot slot) {
    effect.other = effect.place().entries()->exchange(effect.path.back(), std::move(slot));
    keep(std::move(effect));
  }

  void keep(Effect effect) {
    for (const ContentPtr& content : effect.trail) content->touch();
    effects_.push_back(std::move(effect));
  }

  const ContentPtr& file_;
  const OpenDocument& open_;
  std::vector<Effect>& effects_;
  std::set<const Content*> arrivals_;
};

}  // namespace

Status perform(std::span<const Operation> operations, const ContentPtr& file, const OpenDocument& open,
               std::vector<Effect>& effects) {
  Performer performer(file, open, effects);
  for (const Operation& operation : operations) {
    const Status performed = performer.perform(operation);
    TRY(operation.label.empty() ? performed : within(performed, operation.label));
  }
  // The file itself can still be saved in a format that holds its names. An archive inside it stays the kind it is.
  for (const Effect& effect : effects) {
    if (effect.other && effect.trail.size() > 1) TRY(effect.place().stream());
  }
  return {};
}

}  // namespace erfscope
