#include "text/plural_rule.hpp"

#include <charconv>
#include <stdexcept>

namespace pcat::text {
namespace {

using Number = std::uint64_t;

/// Several times the longest that a language has. It bounds how deep brackets can go.
constexpr std::size_t kLongestFormula = 1000;

struct Operator {
  std::string_view sign;
  int precedence;
  Number (*apply)(Number, Number);
};

// "<=" comes before "<", so that it is tried first.
constexpr Operator kOperators[] = {
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b; }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
};

/// Works a formula out as it reads it. The formula has no spaces.
class Calculator {
public:
  Calculator(std::string_view formula, Number count) : rest_(formula), count_(count) {}

  Number result() {
    const Number value = choice();
    require(rest_.empty());
    return value;
  }

private:
  Number choice() {
    const Number condition = chain(1);
    if (!take("?"))
      return condition;
    const Number ifTrue = choice();
    require(take(":"));
    const Number ifFalse = choice();
    return condition != 0 ? ifTrue : ifFalse;
  }

  /// Operands joined by operators of at least this precedence.
  Number chain(int precedence) {
    Number value = operand();
    while (const Operator* next = takeOperator(precedence))
      value = next->apply(value, chain(next->precedence + 1));
    return value;
  }

  Number operand() {
    if (take("n"))
      return count_;
    if (take("!"))
      return operand() == 0;
    if (take("(")) {
      const Number value = choice();
      require(take(")"));
      return value;
    }
    Number value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    require(error == std::errc{});
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

  const Operator* takeOperator(int precedence) {
    for (const Operator& candidate : kOperators)
      if (candidate.precedence >= precedence && take(candidate.sign))
        return &candidate;
    return nullptr;
  }

  bool take(std::string_view sign) {
    const bool there = rest_.starts_with(sign);
    if (there)
      rest_.remove_prefix(sign.size());
    return there;
  }

  static void require(bool wellFormed) {
    if (!wellFormed)
      throw std::runtime_error("the formula in Plural-Forms cannot be read");
  }

  std::string_view rest_;
  Number count_;
};

} // namespace

Catalogue::PluralRule parsePluralRule(std::string_view formula) {
  if (formula.size() > kLongestFormula)
    throw std::runtime_error("the formula in Plural-Forms is too long");
  std::string packed{formula};
  std::erase(packed, ' ');
  const auto rule = [packed](std::int64_t count) {
    return static_cast<std::size_t>(Calculator{packed, static_cast<Number>(count)}.result());
  };
  rule(1); // Any count has all of it read, so a mistake shows now.
  return rule;
}

} // namespace pcat::text
