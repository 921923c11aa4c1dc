// Embind over src/api: the host lends its files, and asks queries by name. wasm/engine.ts is the other side.
#include <emscripten/bind.h>

#include "api/boundary.h"
#include "base/pulse.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

using emscripten::typed_memory_view;
using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(ReadFunction);
EMSCRIPTEN_DECLARE_VAL_TYPE(ByteArray);
EMSCRIPTEN_DECLARE_VAL_TYPE(PulseFunction);

class HostFile final : public ByteSource {
 public:
  HostFile(val read, uint64_t size) : read_(std::move(read)), size_(size) {}
  uint64_t size() const override { return size_; }

 private:
  Status read_checked(uint64_t offset, ByteSpan out) const override {
    const val fault = read_(static_cast<double>(offset), typed_memory_view(out.size(), out.data()));
    return fault.isUndefined() ? Status() : fail(ErrorKind::kIo, fault.as<std::string>());
  }

  val read_;
  uint64_t size_;
};

class Core {
 public:
  void add_file(uint32_t id, const std::string& path, double size, const std::string& treatment,
                const ReadFunction& read, const std::string& index) {
    const std::vector<std::string>& treatments = enumerator_names<Treatment>();
    session_.workspace.add_file(
        id, decode(as_bytes(path), kUtf8), std::make_shared<HostFile>(read, static_cast<uint64_t>(size)),
        static_cast<Treatment>(std::ranges::find(treatments, treatment) - treatments.begin()), as_bytes(index));
  }

  std::string ask(const std::string& query, const std::string& argument) {
    api::Reply reply = api::ask(session_, query, argument);
    binary_ = std::move(reply.binary).value_or(api::Binary());
    return std::move(reply.json);
  }

  // Of the last answer. What is lent stays in this module's memory; the rest is copied out, so JavaScript frees
  // nothing.
  ByteArray take_bytes() {
    const api::Binary binary = std::exchange(binary_, {});
    if (!binary.lent.empty()) return ByteArray(val(typed_memory_view(binary.lent.size(), binary.lent.data())));
    return ByteArray(val(typed_memory_view(binary.owned.size(), binary.owned.data())).call<val>("slice"));
  }

 private:
  Session session_;
  api::Binary binary_;
};

void on_pulse(const PulseFunction& listener) {
  static val kept;
  kept = listener;
  listen_to_pulses([] { kept(); });
}

double memory_size() { return static_cast<double>(__builtin_wasm_memory_size(0)) * 65'536; }

}  // namespace

EMSCRIPTEN_BINDINGS(erfscope) {
  emscripten::register_type<ReadFunction>("(offset: number, into: Uint8Array<ArrayBuffer>) => string | undefined");
  emscripten::register_type<ByteArray>("Uint8Array<ArrayBuffer>");
  emscripten::register_type<PulseFunction>("() => void");
  emscripten::class_<Core>("Core")
      .constructor()
      .function("addFile(id, path, size, treatment, read, index)", &Core::add_file)
      .function("ask(query, argument)", &Core::ask)
      .function("takeBytes", &Core::take_bytes);
  emscripten::function("memorySize", &memory_size);
  emscripten::function("onPulse(listener)", &on_pulse);
  emscripten::function("typescriptModule", &api::typescript_module);
}

}  // namespace erfscope
