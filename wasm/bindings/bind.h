// Exposes a function of src/session to JavaScript: `bind<api::tree_rows>("treeRows(address, start, count)")`.
//
// Every call returns JSON, which for a failure is {"failure": {kind, message, offset}}. A Payload's bytes are
// fetched with payload(). See wasm/core.ts for the other side.
#pragma once

#include <emscripten/bind.h>

#include "api/session.h"

namespace erfscope::bindings {

Session& session();
std::string answer(Reply reply);
std::string answer(Result<Payload> reply);

// How an argument crosses. What Embind does not know crosses as a JavaScript value, with a specialisation of this.
template <typename T>
struct Argument {
  using Wire = T;
  static T read(const T& wire) { return wire; }
};

EMSCRIPTEN_DECLARE_VAL_TYPE(Strings);

template <>
struct Argument<std::vector<std::string>> {
  using Wire = Strings;
  static std::vector<std::string> read(const emscripten::val& wire);
};

template <auto kFunction>
struct Binding;

template <typename Answer, typename... Parameters, Answer (*kFunction)(Session&, Parameters...)>
struct Binding<kFunction> {
  static std::string call(const typename Argument<std::remove_cvref_t<Parameters>>::Wire&... arguments) {
    return answer(kFunction(session(), Argument<std::remove_cvref_t<Parameters>>::read(arguments)...));
  }
};

template <auto kFunction>
void bind(const char* signature) {
  emscripten::function(signature, &Binding<kFunction>::call);
}

}  // namespace erfscope::bindings
