#include <ranges>

#include "api/boundary.h"
#include "api/wire/query.h"
#include "codec/hashes.h"
#include "fuzz/exercise.h"

namespace erfscope::fuzz {
namespace {

// One argument serves every query, since each takes only the members that it knows.
std::string argument_for(std::string_view address, std::string_view text, uint32_t number) {
  Json json;
  json.begin_object().member("address", address).member("scope", address).member("first", address);
  json.member("second", "0").member("to", "json").member("markup", "markdown").member("channels", "all");
  for (const char* name :
       {"text", "path", "filter", "name", "typed", "prefix", "password", "language", "field", "folder"})
    json.member(name, text);
  for (const char* name : {"start", "row", "column", "index", "line", "ordinal", "offset", "x", "y", "level", "batch"})
    json.member(name, number % 3);
  json.member("count", 8).member("most", 8).member("side", 4).member("face", 0).member("secondsSince1970", number);
  json.member("campaign", "").key("lines").begin_array().begin_object().member("text", text);
  json.member("address", address).end_object().end_array();
  json.member("source", "0")
      .member("op", enumerator_names<Verb>()[number % 5])
      .member("from", text)
      .member("id", number % 9);
  json.member("find", text).member("with", "1").member("matchesCase", false).member("isWholeCell", false);
  json.member("missingOnly", false).key("range").begin_object().member("top", number % 2).member("left", number % 3);
  json.member("bottom", number % 4).member("right", number % 5).end_object();
  json.member("type", "").member("open", true).member("descending", number % 2 == 0).member("clashesOnly", false);
  json.member("isXml", number % 2 == 0).member("content", "0").key("steps").begin_array().begin_object();
  json.member("op", enumerator_names<OperationKind>()[number % 7]).member("path", std::vector{number % 3});
  json.member("name", text).member("size", number % 64).end_object().end_array();
  json.key("columnNames").begin_array().value(text).end_array();
  json.key("orders").begin_array().begin_object().member("op", enumerator_names<OperationKind>()[number % 6]);
  json.member("address", address).member("content", "0/0").member("field", text).member("text", text);
  return json.end_object().end_array().end_object().take();
}

void ask_checked(Session& session, std::string_view query, std::string_view argument) {
  const api::Reply reply = api::ask(session, query, argument);
  require_text(reply.json);
  const Result<JsonValue> answer = parse_json(reply.json);
  require(answer.has_value(), "an answer is JSON", query);
}

}  // namespace

void exercise_queries(const NamedFile& input) {
  Session session;
  session.workspace.add_file(0, input.name, memory_source(input.bytes), Treatment::kByContent);
  while (session.workspace.index_some() > 0) {
  }
  ask_checked(session, "listRows", as_text(input.bytes));

  // The bytes choose where to look, and which query comes first.
  uint32_t number = crc32(input.bytes);
  const std::vector<ResourceId> leaves = session.names.select([](std::string_view /*name*/) { return true; });
  const std::string address = leaves.empty() ? "0" : session.workspace.address(leaves[number % leaves.size()]);
  std::vector<std::string> names;
  for (const std::string& name : std::views::keys(api::queries())) names.push_back(name);
  std::ranges::rotate(names, names.begin() + static_cast<ptrdiff_t>(number % names.size()));
  for (const std::string& query : names) {
    ask_checked(session, query, argument_for(address, input.name.substr(0, input.name.find('.')), ++number));
    if (query.starts_with("start")) ask_checked(session, "runBatch", R"({"batch": 0})");
    if (query.starts_with("begin")) ask_checked(session, "nextChunks", "null");
  }
}

}  // namespace erfscope::fuzz
