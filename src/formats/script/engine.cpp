#include "formats/script/engine.h"

#include <map>

#include "base/strings.h"
#include "text/numbers.h"

namespace erfscope::script {
namespace {

constexpr std::string_view kEngineRows =
#include "engine-functions.tsv.inc"
    ;

// By type byte, from 3 and from 0x10. An array of the first kind is from 0x40, and one of the second from 0x50.
constexpr auto kPlainTypes = std::to_array<std::string_view>({"int", "float", "string", "object"});
constexpr auto kEngineTypes =
    std::to_array<std::string_view>({"event", "location", "command", "effect", "itemproperty", "player"});

Type type_called(std::string_view name) {
  if (name == "void") return {};
  if (name == "vector") return Type(kVector);
  if (name.starts_with("ref ")) name.remove_prefix(4);
  for (char cell = kInt; cell <= kResource; ++cell) {
    if (cell_type_name(cell) == name) return {cell};
  }
  return {kAny};
}

}  // namespace

char element_type(char array) {
  if (array >= 0x40 && array <= 0x43) return static_cast<char>(array - 0x40 + kInt);
  if (array >= 0x50 && array <= 0x55) return static_cast<char>(array - 0x40);
  return array == 0x44 ? kResource : kAny;
}

std::string cell_type_name(char cell) {
  if (cell >= kInt && cell <= kObject) return std::string(kPlainTypes[static_cast<size_t>(cell - kInt)]);
  if (cell >= 0x10 && cell <= 0x15) return std::string(kEngineTypes[static_cast<size_t>(cell - 0x10)]);
  if (element_type(cell) != kAny) return cell_type_name(element_type(cell)) + "[]";
  return cell == kResource ? "resource" : "any";
}

std::string_view name_of(Engine engine) {
  constexpr auto kNames = std::to_array<std::string_view>({"Origins", "Dragon Age II", "Neverwinter Nights"});
  return kNames[static_cast<size_t>(engine)];
}

std::span<const EngineFunction> engine_functions() {
  static const auto kAll = [] {
    std::vector<EngineFunction> all;
    std::map<std::string_view, Type> types;
    const auto type_of = [&](std::string_view name) {
      return types.contains(name) ? types[name] : types[name] = type_called(name);
    };
    for (const std::string_view line : split_lines(kEngineRows)) {
      const std::vector<std::string_view> cells = split(line, '\t');
      const std::optional<uint64_t> number = cells.size() == 5 ? parse_unsigned(cells[0]) : std::nullopt;
      if (!number) continue;
      EngineFunction& function =
          all.emplace_back(static_cast<uint16_t>(*number), cells[1], cells[2], type_of(cells[3]));
      for (const std::string_view parameter : split(cells[4], ',')) {
        if (!parameter.empty()) function.parameters.push_back(type_of(parameter));
      }
    }
    return all;
  }();
  return kAll;
}

const EngineFunction* find_engine_function(Engine engine, int64_t number) {
  static const auto kByNumber = [] {
    constexpr auto kGames = std::to_array<std::string_view>({"DAO", "DA2", "NWN"});
    std::array<std::vector<const EngineFunction*>, kGames.size()> all;
    for (const EngineFunction& function : engine_functions()) {
      for (size_t game = 0; game < all.size(); ++game) {
        if (function.games != kGames[game] && (function.games != "both" || kGames[game] == "NWN")) continue;
        all[game].resize(std::max<size_t>(all[game].size(), function.number + 1));
        all[game][function.number] = &function;
      }
    }
    return all;
  }();
  const std::vector<const EngineFunction*>& known = kByNumber[static_cast<size_t>(engine)];
  return number >= 0 && number < std::ssize(known) ? known[static_cast<size_t>(number)] : nullptr;
}

}  // namespace erfscope::script
