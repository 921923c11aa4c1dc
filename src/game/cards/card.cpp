#include "game/cards/card.h"

#include "formats/gff/gff.h"
#include "formats/readable.h"
#include "game/cards/card_kinds.h"
#include "game/meanings/pointers.h"
#include "game/saves/saved_game.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

using CardFunction = void (*)(CardWriter&, const PlacedField&);

constexpr auto kTemplateCards = std::to_array<std::pair<std::string_view, CardFunction>>({
    {"UTI", write_item},
    {"UTC", write_creature},
    {"UTP", write_placeable},
    {"UTM", write_merchant},
    {"ARE", write_area},
});

CardFunction template_card(const Document& document) {
  if (is_gff4(document, "MORP")) return write_face;
  if (!document.format.starts_with("GFF V3") || !is_dragon_age(document)) return nullptr;
  const auto found = std::ranges::find(kTemplateCards, document.content_type, [](auto& row) { return row.first; });
  return found == kTemplateCards.end() ? nullptr : found->second;
}

void write_summary(CardWriter& out) {
  for (const Summary::Card& card : full_summary(out.document, out.lookup).cards) {
    for (const Summary::Section& section : card.sections) {
      out.section(section.title).group = card.title;
      for (const Summary::Item& item : section.items)
        out.current().lines.push_back({item.label, item.text, item.note, item.resource.empty() ? item.path : ""});
    }
  }
}

}  // namespace

bool has_card(const Document& document) { return template_card(document) != nullptr || is_origins_save(document); }

Result<Card> card_of(GameFiles& game, ResourceId resource, const CardQuery& query) {
  const DocumentPtr document = TRY(game.documents.open(resource));
  CardWriter out(game, resource, *document);
  if (const CardFunction write = template_card(*document)) {
    write(out, PlacedField(*document->tree));
  } else if (is_origins_save(*document)) {
    write_save(out, query);
  } else if (document->summary) {
    write_summary(out);
  } else {
    for (const Diagnostic& fault : document->diagnostics.all()) {
      if (fault.severity == Severity::kError) return fail(ErrorKind::kMalformed, document->name, ": ", fault.message);
    }
    return fail(
        ErrorKind::kUnsupported, document->name, " (", document->format,
        ") has no card. Items, creatures, placeables, merchants, areas, faces and saves of Dragon Age have one");
  }
  if (out.card.title.empty()) out.card.title = stem_of(document->name);
  std::erase_if(out.card.sections, [](const CardSection& section) {
    return section.lines.empty() && section.offers.empty() && section.note.empty();
  });
  return std::move(out.card);
}

}  // namespace erfscope
