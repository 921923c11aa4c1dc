// What the 3D view and the curves view ask.
#pragma once

#include "api/session.h"

namespace erfscope::api {

// The parts of a file that can be shown one at a time. Most files have none.
Reply scene_records(Session& session, const std::string& address);
// The GLB, and as JSON its outline and what it lacks. The choices are those of SceneOptions; each may be empty.
Result<Payload> scene(Session& session, const std::string& address, const std::string& record,
                      const std::string& overlay, const std::string& clip, const std::string& model);
Reply curves(Session& session, const std::string& address);

}  // namespace erfscope::api
