// Cards, their edits and their pickers.
#include "api/common.h"
#include "game/cards/card.h"
#include "jobs/choices.h"

namespace erfscope::api {

struct CardRequest {
  ResourceId address;
  Spread<CardQuery> query;
};

Result<Card> card(Session& session, const CardRequest& wanted) {
  return card_of(session, wanted.address, wanted.query);
}
QUERY(card);

struct CardOrder {
  ResourceId address;
  CardEdit edit;
  std::optional<ResourceId> source;
};

// It fails as the edit would, and answers with its warnings.
Result<std::vector<std::string>> check_card_edit(Session& session, const CardOrder& order) {
  return TRY(plan_card_edit(session, order.address, order.edit, order.source)).warnings;
}
QUERY(check_card_edit);

Result<std::vector<std::string>> edit_card(Session& session, const CardOrder& order) {
  return apply_card_edit(session, order.address, order.edit, order.source);
}
REPLAYED_QUERY(edit_card);

struct ChoiceRequest {
  ResourceId address;
  std::string choices;
  std::string filter;
};

Result<Choices> choices(Session& session, const ChoiceRequest& wanted) {
  return session.state<Chooser>().find(session, wanted.address, wanted.choices, wanted.filter);
}
QUERY(choices);

}  // namespace erfscope::api
