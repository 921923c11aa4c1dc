// A conversation's outline. An `index` counts all of its rows, and a `row` only those that are not folded away.
#include "api/common.h"
#include "api/views/derived.h"
#include "formats/conversation/transcript.h"

namespace erfscope::api {

struct DialogueRow {
  uint32_t index = 0;
  uint32_t line = 0;
  uint32_t depth = 0;
  std::string path;
  std::optional<bool> open;  // absent where nothing follows
  std::optional<uint32_t> parent;
  std::optional<uint32_t> link_to;
  std::string speaker;
  std::optional<std::string> listener;
  Flag player;
  std::optional<uint32_t> talk_id;
  std::optional<std::string> talk;
  std::optional<std::string> inline_text;
  std::optional<std::string> condition;
  std::optional<std::string> action;
  std::vector<std::string> remarks;
};

struct DialoguePage {
  size_t count = 0;
  std::optional<std::string> action_at_end;
  std::vector<DialogueRow> rows;
};

namespace {

struct Folds {
  Derived<Transcript> derived;
  const Transcript* transcript = nullptr;
  std::vector<uint8_t> is_closed;  // by index
  std::vector<uint32_t> shown;

  void update_shown() {
    shown.clear();
    for (uint32_t index = 0; index < is_closed.size();
         index = is_closed[index] != 0 ? transcript->place(index).end : index + 1)
      shown.push_back(index);
  }
};

Result<Folds*> folds_of(Session& session, ResourceId resource) {
  const DocumentPtr document = TRY(session.documents.open(resource));
  if (!document->dialogue) return is_not(*document, "a conversation");
  auto& folds = session.view_state<Folds>(resource);
  const Transcript* before = folds.transcript;
  folds.transcript = &folds.derived.of(session, document, [&] {
    GameLookup lookup(session, resource);
    return std::make_unique<Transcript>(*document->dialogue, lookup);
  });
  if (folds.transcript != before) {
    folds.is_closed.resize(folds.transcript->size());
    folds.update_shown();
  }
  return &folds;
}

DialogueRow dialogue_row(const Folds& folds, uint32_t index) {
  const Transcript::Row row = folds.transcript->row(index);
  const Dialogue::Line& line = *row.line;
  return {.index = index,
          .line = row.place.line,
          .depth = row.place.depth,
          .path = line.path,
          .open = row.place.end > index + 1 ? std::optional(folds.is_closed[index] == 0) : std::nullopt,
          .parent = row.place.parent,
          .link_to = row.place.link_to,
          .speaker = line.speaker,
          .listener = unless_empty(line.listener),
          .player = line.is_player,
          .talk_id = line.talk_id,
          .talk = row.talk_text,
          .inline_text = unless_empty(line.inline_text),
          .condition = unless_empty(row.condition),
          .action = unless_empty(row.action),
          .remarks = row.remarks};
}

}  // namespace

Result<DialoguePage> dialogue_rows(Session& session, const RowsOfTarget& wanted) {
  const Folds& folds = *TRY(folds_of(session, wanted.address));
  DialoguePage page{folds.shown.size(), unless_empty(folds.transcript->action_at_end())};
  for (const uint32_t row : wanted.span.within(page.count)) page.rows.push_back(dialogue_row(folds, folds.shown[row]));
  return page;
}
QUERY(dialogue_rows);

struct DialogueFold {
  ResourceId address;
  std::optional<uint32_t> index;  // without it, all
  bool open = false;
};

Status dialogue_set_open(Session& session, const DialogueFold& fold) {
  Folds& folds = *TRY(folds_of(session, fold.address));
  const uint8_t is_closed = fold.open ? 0 : 1;
  if (!fold.index) std::ranges::fill(folds.is_closed, is_closed);
  if (fold.index && *fold.index < folds.is_closed.size()) folds.is_closed[*fold.index] = is_closed;
  folds.update_shown();
  return {};
}
QUERY(dialogue_set_open);

struct IndexInTarget {
  ResourceId address;
  uint32_t index = 0;
};

// Opens what lies above an index, and answers with its row.
Result<size_t> dialogue_reveal(Session& session, const IndexInTarget& wanted) {
  Folds& folds = *TRY(folds_of(session, wanted.address));
  const Transcript& transcript = *folds.transcript;
  if (wanted.index >= folds.is_closed.size())
    return fail(ErrorKind::kInvalid, "the conversation has no row ", wanted.index);
  for (auto above = transcript.place(wanted.index).parent; above; above = transcript.place(*above).parent)
    folds.is_closed[*above] = 0;
  folds.update_shown();
  return std::ranges::find(folds.shown, wanted.index) - folds.shown.begin();
}
QUERY(dialogue_reveal);

// The indices of the rows that hold some words.
Result<std::vector<uint32_t>> dialogue_find(Session& session, const TextInTarget& wanted) {
  return TRY(folds_of(session, wanted.address))->transcript->find(wanted.text);
}
QUERY(dialogue_find);

// Of the line that a field is part of.
Result<std::optional<uint32_t>> dialogue_index_of(Session& session, const PathInTarget& wanted) {
  return TRY(folds_of(session, wanted.address))->transcript->index_of_field(wanted.path);
}
QUERY(dialogue_index_of);

}  // namespace erfscope::api
