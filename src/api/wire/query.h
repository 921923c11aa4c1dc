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
  std::string (*signature)(Declarations& all) = nullptr;
};

// By name, in camel case.
std::map<std::string, Query, std::less<>>& queries();

template <auto kFunction, typename Answer, typename... Argument>
Query query_of(Result<Answer> (* /*function*/)(Session&, const Argument&...), bool is_replayed) {
  const auto run = [](Session& session, [[maybe_unused]] const JsonValue& json, Outgoing& out) -> Status {
    const auto call = [&](const Result<Argument>&... argument) -> Result<Answer> {
      if constexpr (sizeof...(Argument) > 0) {
        if (!(argument && ...)) return Failure(argument.error()...);
      }
      return kFunction(session, *argument...);
    };
    Result<Answer> answer = call(Wire<Argument>::read(session.workspace, json)...);
    if (!answer) return Failure(answer.error());
    if constexpr (std::is_void_v<Answer>) {
      out.json.null();
    } else {
      Wire<Answer>::write(out, *answer);
    }
    return {};
  };
  const auto signature = [](Declarations& all) {
    std::string text = cat("(", cat("argument: ", Wire<Argument>::type(all))..., "): ");
    if constexpr (std::is_void_v<Answer>) {
      return text + "undefined";
    } else {
      return text + Wire<Answer>::type(all);
    }
  };
  return {is_replayed, run, signature};
}

struct Registration {
  Registration(std::string_view name, Query query) { queries().emplace(camel_case(name), query); }
};

#define QUERY(function) const Registration function##_query(#function, query_of<function>(function, false))
#define REPLAYED_QUERY(function) const Registration function##_query(#function, query_of<function>(function, true))

}  // namespace erfscope::api
