// How a C++ type crosses to a host: as JSON in both directions, and as a TypeScript type.
//
// A struct is an object with its members' names in camel case, and an enum is a word. An optional member that is
// absent is left out. A ResourceId is its address.
#pragma once

#include <cmath>
#include <map>

#include "base/reflection.h"
#include "text/json.h"
#include "text/json_value.h"
#include "workspace/workspace.h"

namespace erfscope::api {

// A member that is `true` or left out.
struct Flag {
  bool is_set = false;
  Flag(bool set = false) : is_set(set) {}
  explicit operator bool() const { return is_set; }
};

// A member whose own members stand in its place.
template <typename T>
struct Spread : T {};

// The member `bytes` of an answer travels beside its JSON. Those that are only lent are valid until the next query.
struct Binary {
  Bytes owned;
  ByteView lent;
};

struct Outgoing {
  const Workspace& workspace;
  Json json;
  std::optional<Binary> binary;
};

// TypeScript's declarations, by name.
using Declarations = std::map<std::string, std::string>;

// Each has `type`, and `write` or `read` or both. They take their value untyped, so that one function can go through
// the members of any struct: a template for each would be a tenth of the download.
template <typename T>
struct Wire;

using TypeFunction = std::string (*)(Declarations& all);
using WriteFunction = void (*)(Outgoing& out, void* value);
using ReadFunction = Status (*)(Workspace& workspace, const JsonValue& json, void* into);

template <typename T>
T& typed(void* value) {
  return *static_cast<T*>(value);
}

template <>
struct Wire<bool> {
  static std::string type(Declarations& all);
  static void write(Outgoing& out, void* value);
  static Status read(Workspace& workspace, const JsonValue& json, void* into);
};

template <>
struct Wire<Flag> {
  static std::string type(Declarations& all);
  static void write(Outgoing& out, void* value);
  static Status read(Workspace& workspace, const JsonValue& json, void* into);
  static bool is_absent(void* value) { return !typed<Flag>(value); }
};

// Up to where JavaScript's numbers are exact.
Result<uint64_t> read_count(const JsonValue& json, uint64_t largest);

template <std::unsigned_integral T>
struct Wire<T> {
  static std::string type(Declarations& /*all*/) { return "number"; }
  static void write(Outgoing& out, void* value) { out.json.value(typed<T>(value)); }
  static Status read(Workspace& /*workspace*/, const JsonValue& json, void* into) {
    typed<T>(into) = static_cast<T>(TRY(read_count(json, std::numeric_limits<T>::max())));
    return {};
  }
};

// These are for drawing, so what is no number becomes 0.
template <>
struct Wire<float> {
  static std::string type(Declarations& /*all*/) { return "number"; }
  static void write(Outgoing& out, void* value) {
    out.json.value(std::isfinite(typed<float>(value)) ? typed<float>(value) : 0);
  }
};

template <>
struct Wire<std::string> {
  static std::string type(Declarations& all);
  static void write(Outgoing& out, void* value);
  static Status read(Workspace& workspace, const JsonValue& json, void* into);
};

template <>
struct Wire<std::string_view> {
  static std::string type(Declarations& /*all*/) { return "string"; }
  static void write(Outgoing& out, void* value) { out.json.value(typed<std::string_view>(value)); }
};

template <>
struct Wire<ResourceId> {
  static std::string type(Declarations& all);
  static void write(Outgoing& out, void* value);
  static Status read(Workspace& workspace, const JsonValue& json, void* into);
};

template <>
struct Wire<Binary> {
  static std::string type(Declarations& all);
  static void write(Outgoing& out, void* value);
};

std::string declare_words(Declarations& all, std::string_view spelling, const std::vector<std::string>& words);
Status read_word(const JsonValue& json, const std::vector<std::string>& words, uint8_t& into);

template <typename E>
  requires std::is_enum_v<E> && std::same_as<std::underlying_type_t<E>, uint8_t>
struct Wire<E> {
  static std::string type(Declarations& all) {
    return declare_words(all, reflection::spelled<E>(), enumerator_names<E>());
  }
  static void write(Outgoing& out, void* value) { out.json.value(enumerator_name(typed<E>(value))); }
  static Status read(Workspace& /*workspace*/, const JsonValue& json, void* into) {
    return read_word(json, enumerator_names<E>(), typed<uint8_t>(into));
  }
};

template <typename T>
struct Wire<std::optional<T>> {
  static std::string type(Declarations& all) { return Wire<T>::type(all) + " | undefined"; }
  static bool is_absent(void* value) { return !typed<std::optional<T>>(value); }
  static void write(Outgoing& out, void* value) {
    if (auto& held = typed<std::optional<T>>(value)) return Wire<T>::write(out, &*held);
    out.json.null();
  }
  static Status read(Workspace& workspace, const JsonValue& json, void* into) {
    return json.is_null() ? Status() : Wire<T>::read(workspace, json, &typed<std::optional<T>>(into).emplace());
  }
};

Result<std::span<const JsonValue>> read_items(const JsonValue& json);

template <typename T>
struct Wire<std::vector<T>> {
  static std::string type(Declarations& all) { return Wire<T>::type(all) + "[]"; }
  static void write(Outgoing& out, void* value) {
    out.json.begin_array();
    for (T& item : typed<std::vector<T>>(value)) Wire<T>::write(out, &item);
    out.json.end_array();
  }
  static Status read(Workspace& workspace, const JsonValue& json, void* into) {
    for (const JsonValue& item : TRY(read_items(json)))
      TRY(Wire<T>::read(workspace, item, &typed<std::vector<T>>(into).emplace_back()));
    return {};
  }
};

template <typename T>
concept Spreads = Wire<T>::kSpreads;

// A member of a struct, with one of the three functions of its type.
template <typename Function>
struct WireMember {
  const char* spelling;
  Function function;
  bool (*is_absent)(void* value);
  bool spreads;
};

std::string declare_struct(Declarations& all, std::string_view spelling,
                           std::span<const WireMember<TypeFunction>> members);
void write_members(Outgoing& out, std::span<const WireMember<WriteFunction>> members, void* const* values);
Status read_members(Workspace& workspace, const JsonValue& json, std::span<const WireMember<ReadFunction>> members,
                    void* const* values);

template <typename T>
struct Wire {
  static std::string type(Declarations& all) {
    static constexpr auto kMembers = members<TypeFunction>([]<typename Member> { return &Wire<Member>::type; });
    return declare_struct(all, reflection::spelled<T>(), kMembers);
  }

  static void write_inside(Outgoing& out, void* value) {
    static constexpr auto kMembers = members<WriteFunction>([]<typename Member> { return &Wire<Member>::write; });
    write_members(out, kMembers, addresses_of_members(typed<T>(value)).data());
  }

  static void write(Outgoing& out, void* value) {
    out.json.begin_object();
    write_inside(out, value);
    out.json.end_object();
  }

  static Status read(Workspace& workspace, const JsonValue& json, void* into) {
    static constexpr auto kMembers = members<ReadFunction>([]<typename Member> { return &Wire<Member>::read; });
    return read_members(workspace, json, kMembers, addresses_of_members(typed<T>(into)).data());
  }

 private:
  template <typename Function, typename Choose>
  static consteval auto members(Choose choose) {
    return describe_members<T>([&]<typename Member>(const char* spelling) {
      WireMember<Function> member{spelling, choose.template operator()<Member>(), nullptr, Spreads<Member>};
      if constexpr (requires { Wire<Member>::is_absent(nullptr); }) member.is_absent = &Wire<Member>::is_absent;
      return member;
    });
  }
};

template <typename T>
struct Wire<Spread<T>> {
  static constexpr bool kSpreads = true;
  static std::string type(Declarations& all) { return Wire<T>::type(all); }
  static void write(Outgoing& out, void* value) {
    Wire<T>::write_inside(out, static_cast<T*>(&typed<Spread<T>>(value)));
  }
  static Status read(Workspace& workspace, const JsonValue& json, void* into) {
    return Wire<T>::read(workspace, json, static_cast<T*>(&typed<Spread<T>>(into)));
  }
};

}  // namespace erfscope::api
