// A query is a function `Result<Answer> name(Session&, const Argument&)`, followed by QUERY(name). That is all that it
// takes for every host to have it, with its types. Some need no argument, and some answer with a Status.
#pragma once

#include "api/session.h"
#include "api/wire/wire.h"

namespace erfscope::api {

struct Query {
  // Hosts record those that change what is open or how it reads, and replay them to each further worker.
  bool is_replayed = false;
  Status (*run)(Session& session, const JsonValue& argument, Outgoing& out) = nullptr;
  TypeFunction argument_type = nullptr;  // null where there is none
  TypeFunction answer_type = nullptr;
};

// By name, in camel case.
std::map<std::string, Query, std::less<>>& queries();

template <typename Answer>
Status write_answer(Result<Answer> answer, Outgoing& out) {
  if (!answer) return Failure(std::move(answer).error());
  if constexpr (std::is_void_v<Answer>) {
    out.json.null();
  } else {
    Wire<Answer>::write(out, &*answer);
  }
  return {};
}

template <typename Answer>
constexpr TypeFunction answer_type() {
  if constexpr (std::is_void_v<Answer>) {
    return nullptr;
  } else {
    return Wire<Answer>::type;
  }
}

template <auto kFunction, typename Answer>
constexpr Query query_of(Result<Answer> (* /*function*/)(Session&), bool is_replayed) {
  const auto run = [](Session& session, const JsonValue& /*json*/, Outgoing& out) {
    return write_answer(kFunction(session), out);
  };
  return {is_replayed, run, nullptr, answer_type<Answer>()};
}

template <auto kFunction, typename Answer, typename Argument>
constexpr Query query_of(Result<Answer> (* /*function*/)(Session&, const Argument&), bool is_replayed) {
  const auto run = [](Session& session, const JsonValue& json, Outgoing& out) -> Status {
    Argument argument;
    TRY(Wire<Argument>::read(session.workspace, json, &argument));
    return write_answer(kFunction(session, argument), out);
  };
  return {is_replayed, run, Wire<Argument>::type, answer_type<Answer>()};
}

struct Registration {
  Registration(std::string_view name, const Query& query);
};

#define QUERY(function) const Registration function##_query(#function, query_of<function>(function, false))
#define REPLAYED_QUERY(function) const Registration function##_query(#function, query_of<function>(function, true))

}  // namespace erfscope::api
