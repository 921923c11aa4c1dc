// A resource's text, a page of coloured rows at a time.
#include "api/common.h"
#include "api/views/derived.h"
#include "formats/script/compiled_script.h"
#include "shapes/text/text_rows.h"

namespace erfscope::api {

struct TextSpan {
  std::string text;
  TextColor color = TextColor::kPlain;
  std::optional<ResourceId> link;
};

struct TextRow {
  std::optional<uint32_t> line;  // absent where the row continues a very long line
  std::vector<TextSpan> spans;
};

struct TextPage {
  uint32_t count = 0;
  uint32_t widest = 0;
  std::vector<TextRow> rows;
};

struct TextOfTarget {
  ResourceId address;
  Flag listing;  // of a compiled script
};

namespace {

// A compiled script's text is its source. The lines of its listing go by the numbers of the source's.
struct ShownText {
  std::optional<Text> made;
  std::vector<uint32_t> source_lines;
  std::optional<TextRows> rows;
  const Text* text = nullptr;
};

struct ShownListing : ShownText {};

template <typename Kind>
const ShownText& shown_text(Session& session, ResourceId resource, const DocumentPtr& document) {
  return session.view_state<Derived<Kind>>(resource).of(session, document, [&] {
    auto shown = std::make_unique<Kind>();
    if (document->script && std::same_as<Kind, ShownListing>) {
      NamedListing listing = named_listing(*document);
      shown->made = std::move(listing.text);
      shown->source_lines = std::move(listing.source_lines);
    } else if (document->script && document->script->program()) {
      GameLookup lookup(session, resource);
      shown->made = script::print_source(*document->script->program(), &lookup).text;
    }
    shown->text = shown->made ? &*shown->made : &*document->text;
    shown->rows.emplace(*shown->text);
    return shown;
  });
}

Result<const ShownText*> open_text(Session& session, const TextOfTarget& wanted) {
  const DocumentPtr document = TRY(session.documents.open(wanted.address));
  if (!document->text) return is_not(*document, "text");
  return wanted.listing ? &shown_text<ShownListing>(session, wanted.address, document)
                        : &shown_text<ShownText>(session, wanted.address, document);
}

// Any string may name a resource that is open.
TextSpan linked(Session& session, ResourceId holder, const TextRows::Span& span) {
  const std::vector<std::string_view> quoted = split(span.color == TextColor::kString ? span.text : "", '"');
  return {std::string(span.text), span.color,
          quoted.size() == 3 ? GameLookup(session, holder).locate_mention(quoted[1]) : std::nullopt};
}

}  // namespace

struct RowsOfText {
  Spread<TextOfTarget> text;
  Spread<Span> span;
};

Result<TextPage> text_rows(Session& session, const RowsOfText& wanted) {
  const ShownText& text = *TRY(open_text(session, wanted.text));
  const TextRows& rows = *text.rows;
  TextPage page{rows.size(), rows.widest()};
  for (const uint32_t row : wanted.span.within(page.count)) {
    TextRow& shown = page.rows.emplace_back(rows.line(row));
    if (shown.line && *shown.line <= text.source_lines.size()) shown.line = text.source_lines[*shown.line - 1];
    for (const TextRows::Span& span : rows.spans(row))
      shown.spans.push_back(linked(session, wanted.text.address, span));
  }
  return page;
}
QUERY(text_rows);

struct LineInText {
  Spread<TextOfTarget> text;
  uint32_t line = 0;
};

Result<uint32_t> text_row_of_line(Session& session, const LineInText& wanted) {
  const ShownText& text = *TRY(open_text(session, wanted.text));
  if (text.source_lines.empty()) return text.rows->row_of_line(wanted.line);
  // A line without instructions, such as a brace, goes by the next that has some.
  const auto nearest =
      std::ranges::min_element(text.source_lines, {}, [&](uint32_t line) { return line - wanted.line; });
  uint32_t row = text.rows->row_of_line(static_cast<uint32_t>(nearest - text.source_lines.begin()) + 1);
  // Instructions are indented, and labels are not.
  for (; row + 1 < text.rows->size(); ++row) {
    const std::vector<TextRows::Span> spans = text.rows->spans(row);
    if (!spans.empty() && spans.front().text.starts_with(' ')) break;
  }
  return row;
}
QUERY(text_row_of_line);

struct WordsInText {
  Spread<TextOfTarget> where;
  std::string text;
};

// The rows that hold it.
Result<std::vector<uint32_t>> text_find(Session& session, const WordsInText& wanted) {
  return TRY(open_text(session, wanted.where))->rows->find(wanted.text);
}
QUERY(text_find);

Result<std::string> text_content(Session& session, const TextOfTarget& wanted) {
  return TRY(open_text(session, wanted))->text->content;
}
QUERY(text_content);

}  // namespace erfscope::api
