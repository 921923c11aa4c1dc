// One resource: what it is, its bytes and its exports.
#pragma once

#include "api/session.h"

namespace erfscope::api {

// It names the views that the resource has, the best first. A resource that cannot be read says why.
Reply describe(Session& session, const std::string& address);
Result<Payload> read_bytes(Session& session, const std::string& address, double offset, uint32_t count);
// `to` is json, xml, csv, txt, png or glb. The JSON lists what the export lacks.
Result<Payload> convert(Session& session, const std::string& address, const std::string& to);

}  // namespace erfscope::api
