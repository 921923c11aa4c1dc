#include "api/boundary.h"

#include "api/common.h"

namespace erfscope::api {
namespace {

Status run_query(Session& session, std::string_view name, std::string_view argument, Outgoing& out) {
  const auto found = queries().find(name);
  if (found == queries().end()) return fail(ErrorKind::kInvalid, "there is no such query");
  const Query& query = found->second;
  if (query.argument_type == nullptr) return query.run(session, {}, out);
  return query.run(session, TRY(within(parse_json(argument), "the request")), out);
}

}  // namespace

std::map<std::string, Query, std::less<>>& queries() {
  static std::map<std::string, Query, std::less<>> all;
  return all;
}

Registration::Registration(std::string_view name, const Query& query) { queries().emplace(camel_case(name), query); }

Reply ask(Session& session, std::string_view query, std::string_view argument) {
  Outgoing out{session.workspace, Json()};
  out.json.begin_object().key("value");
  if (const Status answered = run_query(session, query, argument, out); !answered) {
    Fault fault = fault_of(answered.error());
    out.json = Json();
    out.json.begin_object().key("failure");
    Wire<Fault>::write(out, &fault);
  }
  return {out.json.end_object().take(), std::move(out.binary)};
}

std::string typescript_module() {
  Declarations types;
  Wire<Fault>::type(types);
  Wire<Treatment>::type(types);
  std::string signatures;
  std::string replayed;
  for (const auto& [name, query] : queries()) {
    const std::string argument = query.argument_type != nullptr ? "argument: " + query.argument_type(types) : "";
    append(signatures, "  ", name, "(", argument,
           "): ", query.answer_type != nullptr ? query.answer_type(types) : "undefined", ";\n");
    append(replayed, "  ", name, query.is_replayed ? ": true,\n" : ": false,\n");
  }
  std::string module = "// Generated from src/api.\n";
  for (const auto& [name, type] : types) append(module, "export type ", name, " = ", type, ";\n");
  append(module, "export interface Queries {\n", signatures, "}\n");
  append(module, "export const IS_REPLAYED: Record<string, boolean> = {\n", replayed, "};\n");
  return module;
}

}  // namespace erfscope::api
