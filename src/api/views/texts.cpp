// A resource's text, a page of coloured rows at a time.
#include "api/common.h"
#include "api/views/derived.h"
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

namespace {

Result<const TextRows*> open_text(Session& session, ResourceId resource) {
  const DocumentPtr document = TRY(session.documents.open(resource));
  if (!document->text) return is_not(*document, "text");
  return &session.view_state<Derived<TextRows>>(resource).of(
      session, document, [&] { return std::make_unique<TextRows>(*document->text); });
}

// Any string may name a resource that is open.
TextSpan linked(Session& session, ResourceId holder, const TextRows::Span& span) {
  const std::vector<std::string_view> quoted = split(span.color == TextColor::kString ? span.text : "", '"');
  return {std::string(span.text), span.color,
          quoted.size() == 3 ? GameLookup(session, holder).locate_mention(quoted[1]) : std::nullopt};
}

}  // namespace

Result<TextPage> text_rows(Session& session, const RowsOfTarget& wanted) {
  const TextRows& rows = *TRY(open_text(session, wanted.address));
  TextPage page{rows.size(), rows.widest()};
  for (const uint32_t row : wanted.span.within(page.count)) {
    TextRow& shown = page.rows.emplace_back(rows.line(row));
    for (const TextRows::Span& span : rows.spans(row)) shown.spans.push_back(linked(session, wanted.address, span));
  }
  return page;
}
QUERY(text_rows);

struct LineInTarget {
  ResourceId address;
  uint32_t line = 0;
};

Result<uint32_t> text_row_of_line(Session& session, const LineInTarget& wanted) {
  return TRY(open_text(session, wanted.address))->row_of_line(wanted.line);
}
QUERY(text_row_of_line);

// The rows that hold it.
Result<std::vector<uint32_t>> text_find(Session& session, const TextInTarget& wanted) {
  return TRY(open_text(session, wanted.address))->find(wanted.text);
}
QUERY(text_find);

Result<std::string> text_content(Session& session, const Target& target) { return text_of(session, target.address); }
QUERY(text_content);

}  // namespace erfscope::api
