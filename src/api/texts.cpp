#include "api/texts.h"

#include "api/derived.h"
#include "shapes/text/text_rows.h"

namespace erfscope::api {
namespace {

Result<const TextRows*> rows_of(Session& session, const Opened& opened) {
  const std::optional<Text>& text = opened.document->text;
  if (!text) return is_not(*opened.document, "text");
  return &session.view_state<Derived<TextRows>>(opened.resource).of(session, opened.document, [&] {
    return std::make_unique<TextRows>(*text);
  });
}

// Any string may name a resource that is open.
void write_span(Json& json, Session& session, ResourceId holder, const TextRows::Span& span) {
  json.begin_object().member("text", span.text);
  if (span.color != TextColor::kPlain) json.member("color", name_of(span.color));
  const std::vector<std::string_view> quoted = split(span.color == TextColor::kString ? span.text : "", '"');
  if (quoted.size() == 3) write_meaning(json, session, holder, Role::kResource, std::string(quoted[1]));
  json.end_object();
}

}  // namespace

Reply text_rows(Session& session, const std::string& address, uint32_t start, uint32_t count) {
  const Opened opened = TRY(session.open(address));
  const TextRows& rows = *TRY(rows_of(session, opened));
  Json json;
  json.begin_object().member("count", rows.size()).member("widest", rows.widest()).key("rows").begin_array();
  for (uint32_t row = start; row < rows.size() && row - start < count; ++row) {
    json.begin_object().member("line", rows.line(row)).key("spans").begin_array();
    for (const TextRows::Span& span : rows.spans(row)) write_span(json, session, opened.resource, span);
    json.end_array().end_object();
  }
  return json.end_array().end_object().take();
}

Reply text_row_of_line(Session& session, const std::string& address, uint32_t line) {
  return to_json(TRY(rows_of(session, TRY(session.open(address))))->row_of_line(line));
}

Reply text_find(Session& session, const std::string& address, const std::string& wanted) {
  return to_json(TRY(rows_of(session, TRY(session.open(address))))->find(wanted));
}

Reply text_content(Session& session, const std::string& address) {
  const DocumentPtr document = TRY(session.open(address)).document;
  if (!document->text) return is_not(*document, "text");
  return to_json(document->text->content);
}

}  // namespace erfscope::api
