// The functions that scripts call by number, from data/engine-functions.tsv.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace erfscope::script {

// A type is the type byte of each of its cells, so a vector is three floats and void is empty.
using Type = std::string;
inline constexpr char kAny = 0, kInt = 3, kFloat = 4, kString = 5, kObject = 6, kResource = 0x60;
inline constexpr std::string_view kVector = "\4\4\4";

std::string cell_type_name(char cell);
// Of what an array holds. kAny for what is no array.
char element_type(char array);

// A script does not say which it is for. Of Neverwinter Nights only two functions are known.
enum class Engine : uint8_t { kOrigins, kSequel, kAurora };
std::string_view name_of(Engine engine);

struct EngineFunction {
  uint16_t number = 0;
  std::string_view games;
  std::string_view name;
  Type result;
  std::vector<Type> parameters;
};

std::span<const EngineFunction> engine_functions();
const EngineFunction* find_engine_function(Engine engine, int64_t number);

}  // namespace erfscope::script
