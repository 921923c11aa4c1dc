// Cards, with the addresses of the resources that they name.
#pragma once

#include "api/session.h"

namespace erfscope::api {

Reply summary(Session& session, const std::string& address);
// Of an archive that has a manifest of add-ins at its top. Any other has no cards.
Reply package_summary(Session& session, const std::string& archive);

}  // namespace erfscope::api
