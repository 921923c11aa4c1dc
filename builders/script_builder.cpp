#include "builders/script_builder.h"

#include <functional>
#include <random>
#include <utility>

#include "base/writer.h"

namespace erfscope::story {
namespace {

class ScriptMaker {
 public:
  ScriptMaker(uint32_t seed, uint32_t functions) : random_(seed) {
    for (uint32_t index = 0; index <= functions; ++index) {
      Signature& made = signatures_.emplace_back(Signature{.label = new_label()});
      if (index == 0) continue;
      made.result = std::array{kNone, kWhole, kVector, kPair}[below(4)];
      for (uint32_t count = below(4); count > 0; --count) made.parameters.push_back(any_kind());
    }
  }

  Bytes make() {
    const uint32_t set_up = new_label();
    out_.text("NCS V1.0B").u32(0);
    jump(0x1E, set_up);
    op(0x20, 0);
    place(set_up);
    for (int index = 0; index < 6; ++index) declare(kWhole, [&] { constant(index * 7); });
    declare(kArray, {});
    globals_ = std::exchange(locals_, {});
    op(0x2A, 0);
    jump(0x1E, signatures_[0].label);
    op(0x2B, 0);
    drop(depth_);
    op(0x20, 0);
    for (current_ = 0; current_ < signatures_.size(); ++current_) function();
    for (const auto& [at, label] : jumps_) out_.patch(at + 2, static_cast<int32_t>(labels_[label] - at));
    return out_.patch(9, out_.size()).take();
  }

 private:
  enum Kind : uint8_t { kNone, kWhole, kPair, kVector, kArray };
  struct Variable {
    Kind kind = kWhole;
    int cell = 0;
    bool is_global = false;
  };
  struct Signature {
    uint32_t label = 0;
    Kind result = kNone;
    std::vector<Kind> parameters;
  };
  struct Exit {
    uint32_t label = 0;
    int depth = 0;
  };

  static int cells(Kind kind) { return kind == kArray ? 1 : kind; }
  uint32_t below(size_t count) { return static_cast<uint32_t>(random_() % count); }
  Kind any_kind() { return std::array{kWhole, kWhole, kWhole, kPair, kVector}[below(5)]; }
  uint32_t new_label() {
    labels_.push_back(0);
    return static_cast<uint32_t>(labels_.size() - 1);
  }
  void place(uint32_t label) { labels_[label] = out_.size(); }

  Writer& op(uint8_t code, uint8_t type, int effect = 0) {
    depth_ += effect;
    return out_.u8(code).u8(type);
  }
  void jump(uint8_t code, uint32_t label) {
    jumps_.emplace_back(out_.size(), label);
    op(code, 0, code == 0x1F || code == 0x25 ? -1 : 0).u32(0);
  }
  void drop(int count) {
    if (count > 0) op(0x1B, 0, -count).i32(-4 * count);
  }
  void constant(int number) { op(0x04, 3, 1).i32(number); }
  void copy_top() { op(0x03, 1, 1).i32(-4).u16(4); }
  void reserve(Kind kind) {
    for (int cell = 0; cell < cells(kind); ++cell) op(0x02, std::array<uint8_t, 5>{0, 3, 3, 4, 0x40}[kind], 1);
  }
  void engine(uint16_t number, uint8_t arguments, int effect) { op(0x05, 0, effect).u16(number).u8(arguments); }
  void roll() {
    constant(4);
    engine(25, 1, 0);
  }

  int32_t offset_of(const Variable& variable) const {
    return 4 * (variable.cell - (variable.is_global ? static_cast<int>(globals_.size()) : depth_));
  }
  void access(const Variable& variable, uint8_t local, uint8_t global, int count, int effect) {
    const int32_t offset = offset_of(variable);
    op(variable.is_global ? global : local, 1, effect).i32(offset).u16(static_cast<uint16_t>(4 * count));
  }
  void load(const Variable& variable) { access(variable, 0x03, 0x27, cells(variable.kind), cells(variable.kind)); }
  void store(const Variable& variable) { access(variable, 0x01, 0x26, cells(variable.kind), 0); }

  // The first three globals are never written.
  std::optional<Variable> some(Kind kind, bool is_written) {
    std::vector<Variable> fitting;
    std::ranges::copy_if(locals_, std::back_inserter(fitting), [&](const Variable& one) { return one.kind == kind; });
    for (const Variable& one : std::span(globals_).subspan(is_written ? 3 : 0)) {
      if (one.kind == kind) fitting.push_back({kind, one.cell, true});
    }
    return fitting.empty() ? std::nullopt : std::optional(fitting[below(fitting.size())]);
  }

  void declare(Kind kind, const std::function<void()>& value) {
    const Variable variable{kind, depth_};
    reserve(kind);
    if (value) {
      value();
      store(variable);
      drop(cells(kind));
    }
    locals_.push_back(variable);
  }

  // Most calls go to the next few functions, so that all are reached. One calls itself only where it need not.
  bool call(Kind result, int room) {
    const size_t index = ifs_around_ > 0 && below(4) == 0 ? current_ : current_ + 1 + below(3);
    if (index == 0 || index >= signatures_.size() || (signatures_[index].result != result && result != kNone))
      return false;
    call_of(signatures_[index], room);
    if (result == kNone) drop(cells(signatures_[index].result));
    return true;
  }

  void call_of(const Signature& callee, int room) {
    reserve(callee.result);
    const int before = depth_;
    for (const Kind kind : std::views::reverse(callee.parameters)) value(kind, room - 1);
    jump(0x1E, callee.label);
    depth_ = before;
  }

  void choice(Kind kind, int room) {
    const uint32_t other = new_label();
    const uint32_t end = new_label();
    whole(room);
    jump(0x1F, other);
    value(kind, room);
    jump(0x1D, end);
    depth_ -= cells(kind);
    place(other);
    value(kind, room);
    place(end);
  }

  void value(Kind kind, int room) {
    if (kind == kWhole) return whole(room);
    if (room > 0 && below(4) == 0 && call(kind, room)) return;
    if (room > 0 && below(6) == 0) return choice(kind, room - 1);
    if (const std::optional<Variable> variable = some(kind, false); variable && below(3) > 0) return load(*variable);
    if (kind == kPair) return load(*some(kPair, false));
    if (room > 0 && below(2) == 0) {
      value(kVector, room - 1);
      value(kVector, room - 1);
      return void(op(0x14, 0x3A, -3));
    }
    op(0x04, 6, 1).u32(0);
    engine(21, 1, 2);
  }

  void short_cut(bool is_or, int room) {
    const uint32_t right = new_label();
    const uint32_t last = new_label();
    whole(room);
    copy_top();
    jump(0x1F, is_or ? right : last);
    if (is_or) {
      const bool is_old_form = below(3) == 0;
      copy_top();
      jump(is_old_form ? 0x1F : 0x1D, last);
      depth_ -= is_old_form ? 0 : 1;
      place(right);
    }
    whole(room);
    if (is_or) place(last);
    op(is_or ? 0x07 : 0x06, 0x20, -1);
    if (!is_or) place(last);
  }

  void step(const Variable& variable, bool is_before) {
    if (!is_before) load(variable);
    const int32_t offset = offset_of(variable);
    op(static_cast<uint8_t>((variable.is_global ? 0x28 : 0x23) + below(2)), 3).i32(offset);
    if (is_before) load(variable);
  }

  void whole(int room) {
    const Variable variable = *some(kWhole, true);
    switch (below(room > 0 ? 16 : 3)) {
      case 0: return constant(static_cast<int>(below(5)));
      case 1: return load(*some(kWhole, false));
      case 2: return roll();
      case 3:
      case 4: return short_cut(below(2) == 0, room - 1);
      case 5: return choice(kWhole, room - 1);
      case 6: return step(variable, below(2) == 0);
      case 7: whole(room - 1); return store(variable);
      case 8: whole(room - 1); return void(op(std::array<uint8_t, 3>{0x19, 0x1A, 0x22}[below(3)], 3));
      case 9: roll(); return access(*some(kArray, true), 0x32, 0x33, 1, 0);
      case 10:
        value(kPair, room - 1);
        return void(op(0x21, 1, -1).u16(8).u16(static_cast<uint16_t>(4 * below(2))).u16(4));
      case 11:
        value(kVector, room - 1);
        value(kVector, room - 1);
        return void(op(0x0B, 0x24, -5).u16(12));
      case 12:
        if (call(kWhole, room)) return;
        [[fallthrough]];
      default:
        whole(room - 1);
        whole(room - 1);
        op(std::array<uint8_t, 9>{0x08, 0x0A, 0x0B, 0x0C, 0x0F, 0x10, 0x14, 0x15, 0x16}[below(9)], 0x20, -1);
    }
  }

  void print() {
    constant(0);
    const bool is_vector = below(4) == 0;
    value(is_vector ? kVector : kWhole, 3);
    engine(is_vector ? 4 : 0, 2, is_vector ? -4 : -2);
  }

  void leave(const Exit& exit, int kept) {
    drop(depth_ - exit.depth);
    jump(0x1D, exit.label);
    depth_ = kept;
  }

  void return_statement() {
    const int before = depth_;
    if (const Kind result = signatures_[current_].result; result != kNone) {
      value(result, 2);
      store({result, 0});
    }
    leave(exit_, before);
  }

  void block(int room, bool may_leave = true) {
    const int before = depth_;
    const size_t known = locals_.size();
    for (uint32_t count = below(4); count > 0; --count) statement(room);
    const uint32_t ending = may_leave ? below(12) : 9;
    if (ending == 0) return_statement();
    if (ending == 1 && !breaks_.empty()) leave(breaks_.back(), depth_);
    if (ending == 2 && !continues_.empty()) leave(continues_.back(), depth_);
    drop(depth_ - before);
    locals_.resize(known);
  }

  void if_statement(int room) {
    const uint32_t other = new_label();
    const uint32_t end = new_label();
    whole(2);
    jump(0x1F, other);
    ++ifs_around_;
    block(room);
    --ifs_around_;
    jump(0x1D, end);
    place(other);
    if (below(2) == 0) {
      op(0x2D, 0);
      below(3) == 0 && room > 0 ? if_statement(room - 1) : block(room);
    }
    place(end);
  }

  void loop(int room) {
    const uint32_t form = below(3);
    const std::array labels = {new_label(), new_label(), new_label()};
    const auto& [top, next, end] = labels;
    const auto test = [&] {
      roll();
      jump(0x1F, end);
    };
    place(top);
    if (form > 0) test();
    breaks_.push_back({end, depth_});
    continues_.push_back({next, depth_});
    if (form == 0) print();
    block(room, form == 1);
    breaks_.pop_back();
    continues_.pop_back();
    place(next);
    if (form == 0) test();
    if (form == 2) {
      step(*some(kWhole, true), false);
      drop(1);
    }
    jump(0x1D, top);
    place(end);
  }

  void switch_statement(int room) {
    std::vector<uint32_t> cases(1 + below(4));
    const uint32_t end = new_label();
    whole(1);
    for (size_t number = 0; number < cases.size(); ++number) {
      copy_top();
      constant(static_cast<int>(number));
      op(0x0B, 0x20, -1);
      jump(0x25, cases[number] = new_label());
    }
    if (below(2) == 0) cases.insert(cases.begin() + below(cases.size() + 1), new_label());
    const auto newest = std::ranges::max(cases);
    jump(0x1D, newest == labels_.size() - 1 && newest - end > 0 && cases.size() > 1 && below(2) == 0 ? newest : end);
    breaks_.push_back({end, depth_});
    for (const uint32_t label : cases) {
      place(label);
      block(room);
      if (below(3) > 0) jump(0x1D, end);
    }
    breaks_.pop_back();
    place(end);
    drop(1);
  }

  void statement(int room) {
    const Kind kind = any_kind();
    switch (below(room > 0 ? 12 : 7)) {
      case 0: return declare(kind, [&] { value(kind, 2); });
      case 1: return declare(below(2) == 0 ? kArray : kind, {});
      case 2:
        if (const std::optional<Variable> variable = some(kind, true)) {
          value(kind, 2);
          store(*variable);
          drop(cells(kind));
        }
        return;
      case 3:
        whole(2);
        roll();
        access(*some(kArray, true), 0x30, 0x31, 1, -1);
        return drop(1);
      case 4: call(kNone, 2); return;
      case 5:
      case 6: return print();
      case 7:
      case 8: return if_statement(room - 1);
      case 9:
      case 10: return loop(room - 1);
      default: return switch_statement(room - 1);
    }
  }

  void function() {
    const Signature& own = signatures_[current_];
    place(own.label);
    locals_.clear();
    depth_ = cells(own.result);
    for (auto kind = own.parameters.rbegin(); kind != own.parameters.rend(); depth_ += cells(*kind++))
      locals_.push_back({*kind, depth_});
    exit_ = {new_label(), depth_};
    declare(kPair, {});
    roll();
    store({kWhole, depth_ - 2});
    drop(1);
    if (current_ + 1 < signatures_.size()) {
      call_of(signatures_[current_ + 1], 1);
      drop(cells(signatures_[current_ + 1].result));
    }
    for (uint32_t count = 2 + below(5); count > 0; --count) statement(3);
    if (own.result != kNone) return_statement();
    drop(depth_ - exit_.depth);
    place(exit_.label);
    drop(depth_ - cells(own.result));
    op(0x20, 0);
  }

  std::mt19937 random_;
  Writer out_{Endian::kBig};
  std::vector<uint32_t> labels_;
  std::vector<std::pair<uint32_t, uint32_t>> jumps_;
  std::vector<Signature> signatures_;
  std::vector<Variable> globals_;
  std::vector<Variable> locals_;
  std::vector<Exit> breaks_;
  std::vector<Exit> continues_;
  Exit exit_;
  size_t current_ = 0;
  int depth_ = 0;
  int ifs_around_ = 0;
};

}  // namespace

Bytes random_script(uint32_t seed, uint32_t functions) { return ScriptMaker(seed, functions).make(); }

}  // namespace erfscope::story
