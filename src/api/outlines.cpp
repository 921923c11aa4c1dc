#include "api/outlines.h"

#include "api/derived.h"
#include "formats/conversation/transcript.h"

namespace erfscope::api {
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

Result<Folds*> folds_of(Session& session, const std::string& address) {
  const Opened opened = TRY(session.open(address));
  if (!opened.document->dialogue) return is_not(*opened.document, "a conversation");
  auto& folds = session.view_state<Folds>(opened.resource);
  const Transcript* before = folds.transcript;
  folds.transcript = &folds.derived.of(session, opened.document, [&] {
    NearestLookup lookup(session, opened.resource);
    return std::make_unique<Transcript>(*opened.document->dialogue, lookup);
  });
  if (folds.transcript != before) {
    folds.is_closed.resize(folds.transcript->size());
    folds.update_shown();
  }
  return &folds;
}

void write_row(Json& json, const Folds& folds, uint32_t index) {
  const Transcript::Row row = folds.transcript->row(index);
  const Dialogue::Line& line = *row.line;
  json.begin_object()
      .member("index", index)
      .member("line", row.place.line)
      .member("depth", row.place.depth)
      .member("path", line.path);
  if (row.place.end > index + 1) json.member("open", folds.is_closed[index] == 0);
  json.member("parent", row.place.parent)
      .member("linkTo", row.place.link_to)
      .member("speaker", line.speaker)
      .member_if_set("listener", line.listener);
  json.member_if_set("player", line.is_player)
      .member("talkId", line.talk_id)
      .member("talk", row.talk_text)
      .member_if_set("inline", line.inline_text);
  json.member_if_set("condition", row.condition)
      .member_if_set("action", row.action)
      .member("remarks", row.remarks)
      .end_object();
}

}  // namespace

Reply outline_rows(Session& session, const std::string& address, uint32_t start, uint32_t count) {
  const Folds& folds = *TRY(folds_of(session, address));
  Json json;
  json.begin_object()
      .member("count", folds.shown.size())
      .member_if_set("actionAtEnd", folds.transcript->action_at_end())
      .key("rows")
      .begin_array();
  for (size_t row = start; row < folds.shown.size() && row - start < count; ++row)
    write_row(json, folds, folds.shown[row]);
  return json.end_array().end_object().take();
}

Reply outline_set_open(Session& session, const std::string& address, uint32_t index, bool open) {
  Folds& folds = *TRY(folds_of(session, address));
  if (index < folds.is_closed.size()) folds.is_closed[index] = open ? 0 : 1;
  folds.update_shown();
  return "null";
}

Reply outline_set_all_open(Session& session, const std::string& address, bool open) {
  Folds& folds = *TRY(folds_of(session, address));
  std::ranges::fill(folds.is_closed, open ? 0 : 1);
  folds.update_shown();
  return "null";
}

Reply outline_reveal(Session& session, const std::string& address, uint32_t index) {
  Folds& folds = *TRY(folds_of(session, address));
  if (index >= folds.is_closed.size()) return fail(ErrorKind::kInvalid, "the conversation has no row ", index);
  for (auto above = folds.transcript->place(index).parent; above; above = folds.transcript->place(*above).parent)
    folds.is_closed[*above] = 0;
  folds.update_shown();
  return to_json(std::ranges::find(folds.shown, index) - folds.shown.begin());
}

Reply outline_find(Session& session, const std::string& address, const std::string& wanted) {
  return to_json(TRY(folds_of(session, address))->transcript->find(wanted));
}

Reply outline_index_of(Session& session, const std::string& address, const std::string& path) {
  const std::optional<uint32_t> index = TRY(folds_of(session, address))->transcript->index_of_field(path);
  return index ? to_json(*index) : "null";
}

}  // namespace erfscope::api
