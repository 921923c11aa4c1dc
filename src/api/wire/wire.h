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

template <typename T>
struct Wire;

template <typename T>
concept MayBeAbsent = requires { Wire<T>::kMayBeAbsent; };

template <typename T>
concept Spreading = requires { Wire<T>::kSpreads; };

Failure wrong_type(std::string_view expected);

template <typename Held>
Result<const Held*> expect(const JsonValue& json, std::string_view expected) {
  const Held* held = std::get_if<Held>(&json.held);
  if (held == nullptr) return wrong_type(expected);
  return held;
}

template <>
struct Wire<bool> {
  static std::string type(Declarations& /*all*/) { return "boolean"; }
  static void write(Outgoing& out, bool truth) { out.json.value(truth); }
  static Result<bool> read(Workspace& /*workspace*/, const JsonValue& json) {
    return *TRY(expect<bool>(json, "true or false"));
  }
};

template <>
struct Wire<Flag> {
  static constexpr bool kMayBeAbsent = true;
  static std::string type(Declarations& /*all*/) { return "boolean | undefined"; }
  static void write(Outgoing& out, Flag flag) { out.json.value(flag.is_set); }
  static Result<Flag> read(Workspace& workspace, const JsonValue& json) {
    return json.is_null() ? false : TRY(Wire<bool>::read(workspace, json));
  }
};

// Up to where JavaScript's numbers are exact.
Result<uint64_t> read_count(const JsonValue& json, uint64_t largest);

template <std::unsigned_integral T>
struct Wire<T> {
  static std::string type(Declarations& /*all*/) { return "number"; }
  static void write(Outgoing& out, T number) { out.json.value(number); }
  static Result<T> read(Workspace& /*workspace*/, const JsonValue& json) {
    return static_cast<T>(TRY(read_count(json, std::numeric_limits<T>::max())));
  }
};

// These are for drawing, so what is no number becomes 0.
template <>
struct Wire<float> {
  static std::string type(Declarations& /*all*/) { return "number"; }
  static void write(Outgoing& out, float number) { out.json.value(std::isfinite(number) ? number : 0); }
};

template <typename T>
  requires std::same_as<T, std::string> || std::same_as<T, std::string_view>
struct Wire<T> {
  static std::string type(Declarations& /*all*/) { return "string"; }
  static void write(Outgoing& out, std::string_view text) { out.json.value(text); }
  static Result<std::string> read(Workspace& /*workspace*/, const JsonValue& json) {
    return *TRY(expect<std::string>(json, "a string"));
  }
};

template <>
struct Wire<ResourceId> {
  static std::string type(Declarations& /*all*/) { return "string"; }
  static void write(Outgoing& out, ResourceId resource) { out.json.value(out.workspace.address(resource)); }
  static Result<ResourceId> read(Workspace& workspace, const JsonValue& json);
};

template <>
struct Wire<Binary> {
  static std::string type(Declarations& /*all*/) { return "Uint8Array<ArrayBuffer>"; }
  static void write(Outgoing& out, Binary& bytes) {
    out.binary = std::move(bytes);
    out.json.null();
  }
};

std::string union_of(const std::vector<std::string>& words);
Result<size_t> read_word(const JsonValue& json, const std::vector<std::string>& words);

template <typename E>
  requires std::is_enum_v<E>
struct Wire<E> {
  static std::string type(Declarations& all) {
    return all.insert_or_assign(name_of_type<E>(), union_of(enumerator_names<E>())).first->first;
  }
  static void write(Outgoing& out, E value) { out.json.value(enumerator_name(value)); }
  static Result<E> read(Workspace& /*workspace*/, const JsonValue& json) {
    return static_cast<E>(TRY(read_word(json, enumerator_names<E>())));
  }
};

template <typename T>
struct Wire<std::optional<T>> {
  static constexpr bool kMayBeAbsent = true;
  static std::string type(Declarations& all) { return Wire<T>::type(all) + " | undefined"; }
  static void write(Outgoing& out, std::optional<T>& value) {
    if (value) return Wire<T>::write(out, *value);
    out.json.null();
  }
  static Result<std::optional<T>> read(Workspace& workspace, const JsonValue& json) {
    if (json.is_null()) return std::nullopt;
    return TRY(Wire<T>::read(workspace, json));
  }
};

template <typename T>
struct Wire<std::vector<T>> {
  static std::string type(Declarations& all) { return Wire<T>::type(all) + "[]"; }
  static void write(Outgoing& out, std::vector<T>& items) {
    out.json.begin_array();
    for (T& item : items) Wire<T>::write(out, item);
    out.json.end_array();
  }
  static Result<std::vector<T>> read(Workspace& workspace, const JsonValue& json) {
    std::vector<T> items;
    for (const JsonValue& item : *TRY(expect<JsonValue::Array>(json, "an array")))
      items.push_back(TRY(Wire<T>::read(workspace, item)));
    return items;
  }
};

template <typename T>
struct Wire {
  static std::string type(Declarations& all) {
    std::string spread;
    std::string members;
    T example{};
    for_each_member(example, [&]<typename Member>(const std::string& name, Member& /*member*/) {
      const std::string type = Wire<Member>::type(all);
      if (Spreading<Member>) return append(spread, type, " & ");
      append(members, "  ", name, MayBeAbsent<Member> ? "?: " : ": ", type, ";\n");
    });
    return all.insert_or_assign(name_of_type<T>(), cat(spread, "{\n", members, "}")).first->first;
  }

  static void write_members(Outgoing& out, T& value) {
    for_each_member(value, [&]<typename Member>(const std::string& name, Member& member) {
      if constexpr (MayBeAbsent<Member>) {
        if (!member) return;
      }
      if (!Spreading<Member>) out.json.key(name);
      Wire<Member>::write(out, member);
    });
  }

  static void write(Outgoing& out, T& value) {
    out.json.begin_object();
    write_members(out, value);
    out.json.end_object();
  }

  static Result<T> read(Workspace& workspace, const JsonValue& json) {
    TRY(expect<JsonValue::Object>(json, "an object"));
    T value{};
    std::optional<Error> fault;
    for_each_member(value, [&]<typename Member>(const std::string& name, Member& member) {
      if (fault) return;
      Result<Member> read = Wire<Member>::read(workspace, Spreading<Member> ? json : json[name]);
      if (read) {
        member = *std::move(read);
      } else {
        // A wrong type is the program's fault, and an address that leads nowhere speaks for itself.
        fault = read.error().kind() == ErrorKind::kInvalid ? read.error().within(name) : read.error();
      }
    });
    if (fault) return Failure(*std::move(fault));
    return value;
  }
};

template <typename T>
struct Wire<Spread<T>> {
  static constexpr bool kSpreads = true;
  static std::string type(Declarations& all) { return Wire<T>::type(all); }
  static void write(Outgoing& out, T& value) { Wire<T>::write_members(out, value); }
  static Result<Spread<T>> read(Workspace& workspace, const JsonValue& json) {
    return Spread<T>{TRY(Wire<T>::read(workspace, json))};
  }
};

}  // namespace erfscope::api
