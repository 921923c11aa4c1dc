#include "formats/addin/list_writer.h"
#include "formats/registry.h"
#include "fuzz/exercise.h"
#include "game/cards/card.h"
#include "game/saves/slots.h"
#include "mods/fixes.h"
#include "mods/preview.h"
#include "text/res_name.h"

namespace erfscope::fuzz {
namespace {

void take_every_offer(GameFiles& game, ResourceId resource, const Card& card) {
  constexpr size_t kMostOffers = 40;
  std::vector<Offer> offers;
  for (const CardSection& section : card.sections) {
    offers.insert(offers.end(), section.offers.begin(), section.offers.end());
    for (const CardLine& line : section.lines) {
      require_text(cat(line.label, line.text, line.note));
      if (line.change) offers.push_back(*line.change);
      offers.insert(offers.end(), line.offers.begin(), line.offers.end());
    }
  }
  for (size_t at = 0; at < offers.size(); at += 1 + (offers.size() / kMostOffers)) {
    if (offers[at].asking == Asking::kText) offers[at].edit.value = "2";
    succeeded(apply_card_edit(game, resource, offers[at].edit));
  }
}

}  // namespace

void exercise_card(const NamedFile& input) {
  GameFiles game;
  game.workspace.add_file(0, input.name, memory_source(input.bytes), Treatment::kByExtension);
  uint32_t id = 0;
  static const Files kExamples = resource_examples();
  for (const NamedFile& other : kExamples) {
    if (other.name.ends_with(".met"))
      game.workspace.add_file(++id, input.name + ".met", memory_source(other.bytes), Treatment::kByExtension);
  }
  const Result<Card> card = card_of(game, {});
  if (!succeeded(card)) return;
  take_every_offer(game, {}, *card);
  succeeded(write_slot(game, {}, "title"));
  while (game.changes.to_undo()) game.changes.undo({});
  require(game.workspace.read({}).value_or(Bytes()) == input.bytes, "undo gives the original back");
}

void exercise_merge(const NamedFile& input) {
  const DocumentPtr changed = read_document(input.name, input.bytes);
  succeeded(write_add_in_list({changed, {changed}, {"mod"}, {changed}}));
  static const std::array kExamples = {field_examples(), resource_examples()};
  for (const Files& examples : kExamples) {
    for (const NamedFile& example : examples) {
      if (example.name != input.name) continue;
      const DocumentPtr base = read_document(example.name, example.bytes);
      const Result<Merged> merged = merge_documents({base, {base, changed}});
      require(!succeeded(merged) || merged->conflicts.empty(), "the changes of one input are no conflict");
      succeeded(merge_documents({nullptr, {changed, base}, {}, 1}));
    }
  }
}

void exercise_download(const NamedFile& input) {
  GameFiles game;
  game.workspace.add_file(0, input.name, memory_source(input.bytes), Treatment::kByContent);
  while (game.workspace.index_some() > 0) {
  }
  const Result<Preview> preview = preview_download(game, "0", {});
  if (succeeded(preview)) require_text(join(preview->findings.meaning, ""));
  succeeded(renumber_fix(game, {"abi", "1", "", "0"}));
}

}  // namespace erfscope::fuzz
