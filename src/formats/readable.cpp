#include "formats/readable.h"

#include "base/byte_source.h"
#include "formats/conversation/transcript.h"
#include "formats/save/save.h"
#include "formats/talk/talk_table.h"

namespace erfscope {
namespace {

// The further lines of a string are indented, so that only ids start a line.
Result<std::string> list_strings(const TalkTable& talk) {
  std::string out;
  for (uint32_t row = 0; row < talk.row_count(); ++row) {
    const std::string text = talk.text_at(row);
    if (!text.empty()) append(out, talk.id_at(row));
    for (const std::string_view line : split_lines(text)) append(out, "\t", line, "\n");
    TRY(check_fits_in_memory(out.size()));
  }
  return out;
}

void look_up_labels(Summary::Card& card, Lookup& lookup) {
  for (Summary::Section& section : card.sections) {
    for (Summary::Item& item : section.items) {
      std::string text = item.talk_id ? lookup.talk_text(*item.talk_id).value_or("") : "";
      if (!text.empty()) item.label = std::move(text);
    }
  }
}

}  // namespace

Summary full_summary(const Document& document, Lookup& lookup) {
  Summary summary = is_save(document) ? summarise_save(document, lookup) : *document.summary;
  for (Summary::Card& card : summary.cards) look_up_labels(card, lookup);
  return summary;
}

bool has_plain_text(const Document& document) {
  return document.dialogue || document.summary || document.talk || document.text;
}

Result<std::string> to_plain_text(const Document& document, Lookup& lookup) {
  if (document.dialogue) return Transcript(*document.dialogue, lookup).to_text();
  if (document.summary) return to_text(full_summary(document, lookup));
  if (document.talk) return list_strings(*document.talk);
  if (document.text) return document.text->content;
  return fail(ErrorKind::kInvalid, "it has no form as plain text");
}

}  // namespace erfscope
