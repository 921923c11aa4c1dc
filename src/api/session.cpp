#include "api/session.h"

namespace erfscope {

Result<Opened> Session::open(std::string_view address) {
  const ResourceId resource = TRY(workspace.resolve(address));
  return Opened{resource, TRY(documents.open(resource))};
}

std::shared_ptr<void>& Session::find_slot(std::list<Slot>& slots, const void* type, ResourceId resource) {
  const auto found =
      std::ranges::find_if(slots, [&](const Slot& slot) { return slot.type == type && slot.resource == resource; });
  if (found == slots.end()) {
    slots.push_front({type, resource});
  } else {
    slots.splice(slots.begin(), slots, found);
  }
  return slots.front().value;
}

void write_json(Json& json, const Error& error) {
  json.begin_object().member("kind", name_of(error.kind())).member("message", error.message());
  json.member("offset", error.offset()).end_object();
}

void write_meaning(Json& json, Session& session, ResourceId holder, Role role, const Value& value) {
  if (const std::optional<int64_t> id = to_integer(value); id && role == Role::kTalkId && *id != 0) {
    if (const auto text = session.talk.text(static_cast<uint32_t>(*id))) json.member("talk", to_preview(*text));
  }
  if (const auto* name = std::get_if<std::string>(&value); name != nullptr && role == Role::kResource) {
    if (const auto target = NearestLookup(session, holder).locate_mention(*name))
      json.member("link", session.workspace.address(*target));
  }
  if (const auto* color = std::get_if<Floats>(&value); color != nullptr && role == Role::kColor)
    json.member("color", *color);
}

void write_resource(Json& json, const Workspace& workspace, ResourceId resource) {
  json.member("address", workspace.address(resource)).member("name", workspace.name(resource));
  json.member("location", workspace.location(resource));
}

}  // namespace erfscope
