#include "base/pulse.h"

namespace erfscope {
namespace {

constinit thread_local size_t bytes_since_pulse = 0;
constinit thread_local void (*pulse_listener)() = nullptr;

}  // namespace

void pulse(size_t bytes) {
  bytes_since_pulse += bytes;
  if (bytes_since_pulse < kBytesBetweenPulses) return;
  bytes_since_pulse = 0;
  if (pulse_listener != nullptr) pulse_listener();
}

void listen_to_pulses(void (*listener)()) { pulse_listener = listener; }

}  // namespace erfscope
