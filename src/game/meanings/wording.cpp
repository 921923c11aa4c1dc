#include "game/meanings/wording.h"

#include "text/numbers.h"

namespace erfscope {
namespace {

struct Coin {
  std::string_view name;
  int64_t copper = 0;
};

constexpr auto kCoins = std::to_array<Coin>({{"gold", 10'000}, {"silver", 100}, {"copper", 1}});

}  // namespace

std::string as_coins(int64_t copper) {
  if (copper <= 0) return cat(copper, " copper");
  std::vector<std::string> parts;
  for (const Coin& coin : kCoins) {
    if (copper >= coin.copper) parts.push_back(cat(copper / coin.copper, " ", coin.name));
    copper %= coin.copper;
  }
  return join(parts, ", ");
}

Result<int64_t> parse_coins(std::string_view text) {
  const auto refusal = [text] {
    return fail(ErrorKind::kInvalid, "money is from 0 to ", INT32_MAX,
                " copper, as a number or as in \"3 gold 69 silver\" or \"3g 69s\", and not \"", text, "\"");
  };
  const std::string lowered = lower(trim(text));
  std::string_view rest = lowered;
  const auto take = [&rest](std::string_view characters) {
    const std::string_view run = rest.substr(0, rest.find_first_not_of(characters));
    rest.remove_prefix(run.size());
    return run;
  };
  int64_t copper = 0;
  for (bool is_first = true; is_first || !rest.empty(); is_first = false) {
    const std::optional<uint64_t> count = parse_unsigned(take("0123456789"));
    take(" ");
    const std::string_view unit = take("cdegiloprsv");
    take(" ,");
    const bool is_plain_number = is_first && rest.empty();
    const auto coin = std::ranges::find_if(kCoins, [&](const Coin& one) {
      return unit.empty() ? is_plain_number && one.copper == 1 : one.name.starts_with(unit);
    });
    if (!count || *count > INT32_MAX || coin == kCoins.end()) return refusal();
    copper += static_cast<int64_t>(*count) * coin->copper;
    if (copper > INT32_MAX) return refusal();
  }
  return copper;
}

Result<int64_t> parse_between(std::string_view text, int64_t lowest, int64_t highest, std::string_view what) {
  const std::optional<int64_t> number = parse_signed(trim(text));
  if (number && *number >= lowest && *number <= highest) return *number;
  return fail(ErrorKind::kInvalid, what, " takes a whole number from ", lowest, " to ", highest, ", and not \"", text,
              "\"");
}

std::string spoken_text(const Field& talk, Lookup& lookup) {
  const std::string own = talk.text();
  const std::optional<uint32_t> id = talk.talk_id();
  return own.empty() && id ? lookup.talk_text(*id).value_or("") : own;
}

std::string name_in_game(const Document& document, Lookup& lookup) {
  if (!document.tree) return {};
  const Field root(*document.tree);
  for (const std::string_view name : {"LocalizedName", "LocName", "Name"}) {
    if (const Field field = root[name]) return spoken_text(field, lookup);
  }
  return {};
}

std::string name_of_template(std::string_view stem, std::string_view extension, Lookup& lookup) {
  const DocumentPtr document = stem.empty() ? nullptr : lookup.find(cat(stem, ".", extension));
  const std::string name = document ? name_in_game(*document, lookup) : "";
  return name.empty() ? std::string(stem) : name;
}

}  // namespace erfscope
