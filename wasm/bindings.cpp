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

ByteArray view_of(ByteView bytes) { return ByteArray(val(typed_memory_view(bytes.size(), bytes.data()))); }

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

  // The JSON is lent, as UTF-8. Embind would make a string of it in JavaScript, a byte at a time.
  ByteArray ask(const std::string& query, const std::string& argument) {
    reply_ = {};
    reply_ = api::ask(session_, query, argument);
    return view_of(as_bytes(reply_.json));
  }

  // Of the last answer. What is lent stays in this module's memory; the rest is copied out, so JavaScript frees
  // nothing.
  ByteArray take_bytes() {
    const api::Binary binary = std::exchange(reply_.binary, {}).value_or(api::Binary());
    return binary.lent.empty() ? ByteArray(view_of(binary.owned).call<val>("slice")) : view_of(binary.lent);
  }

 private:
  Session session_;
  api::Reply reply_;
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
