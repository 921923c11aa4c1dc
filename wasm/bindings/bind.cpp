#include "bind.h"

namespace erfscope::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(ByteArray);

Payload& last_payload() {
  static Payload payload;
  return payload;
}

ByteArray payload() {
  const ByteView bytes = last_payload().bytes.empty() ? last_payload().view : last_payload().bytes;
  return ByteArray(emscripten::val(emscripten::typed_memory_view(bytes.size(), bytes.data())));
}

}  // namespace

Session& session() {
  static Session instance;
  return instance;
}

std::string answer(Reply reply) {
  last_payload() = {};
  return reply ? *std::move(reply) : Json().begin_object().member("failure", reply.error()).end_object().take();
}

std::string answer(Result<Payload> reply) {
  if (!reply) return answer(Reply(Failure(std::move(reply).error())));
  last_payload() = *std::move(reply);
  return std::move(last_payload().json);
}

std::vector<std::string> Argument<std::vector<std::string>>::read(const emscripten::val& wire) {
  return emscripten::vecFromJSArray<std::string>(wire);
}

EMSCRIPTEN_BINDINGS(common) {
  emscripten::register_type<Strings>("readonly string[]");
  emscripten::register_type<ByteArray>("Uint8Array<ArrayBuffer>");
  emscripten::function("payload", &payload);
}

}  // namespace erfscope::bindings
