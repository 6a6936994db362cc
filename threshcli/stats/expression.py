"""Arithmetic on metrics: a small parser, and one walk that any kind of number can use."""

import re
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from functools import reduce
from typing import NamedTuple, TypeVar

from threshcli import limits
from threshcli.errors import InputError, quoted, suggestion
from threshcli.stats.classifier import Comparator
from threshcli.stats.metrics import ALIASES, METRICS, TITLES, as_written

T = TypeVar("T")

NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,3})?"
_TOKEN = re.compile(rf"{NUMBER}|[a-z_][a-z0-9_]*|\S")
_INEQUALITY = re.compile(r"([^<>=]*)(>=|<=|>|<)([^<>=]*)")
_ONE_ARGUMENT, _MANY_ARGUMENTS = ("abs", "sqrt"), ("min", "max")


class Operation(NamedTuple):
    function: str
    arguments: tuple["Expression", ...]


Expression = Operation | str | Fraction  # an operation, a metric's name or a number


class Inequality(NamedTuple):
    """A constraint or a pass mark."""

    expression: Expression
    comparator: Comparator
    bound: Fraction
    subject: str  # the expression in words

    def __str__(self) -> str:
        return f"{self.subject} {self.comparator} {_spell_number(self.bound)}"


class Objective(NamedTuple):
    expression: Expression
    maximize: bool = True

    @property
    def gain(self) -> Expression:
        """The same objective, where more is always better."""
        return self.expression if self.maximize else Operation("-", (Fraction(0), self.expression))


def fold(
    expression: Expression,
    metric: Callable[[str], T],
    number: Callable[[Fraction], T],
    functions: Mapping[str, Callable[..., T]],
) -> T:
    """The value of an expression, in the arithmetic that the caller supplies."""
    if isinstance(expression, str):
        return metric(expression)
    if isinstance(expression, Fraction):
        return number(expression)
    values = (fold(part, metric, number, functions) for part in expression.arguments)
    return functions[expression.function](*values)


def metrics_in(expression: Expression) -> list[str]:
    if isinstance(expression, Operation):
        return list(dict.fromkeys(n for part in expression.arguments for n in metrics_in(part)))
    return [expression] if isinstance(expression, str) else []


def spell(expression: Expression, binding: int = 0) -> str:
    """One spelling for every way of typing the same expression."""
    if not isinstance(expression, Operation):
        return expression if isinstance(expression, str) else _spell_number(expression)
    function, arguments = expression
    if function.isalpha():
        return f"{function}({', '.join(map(spell, arguments))})"
    left, right = arguments
    if function == "-" and left == 0:
        return f"-{spell(right, 3)}"
    own = 1 if function in "+-" else 2
    text = f"{spell(left, own)} {function} {spell(right, own + 1)}"
    return f"({text})" if own < binding else text


def _spell_number(number: Fraction) -> str:
    return repr(float(number)).removesuffix(".0")


def parse(text: str, names: Collection[str] = METRICS) -> Expression:
    if len(text) > limits.EXPRESSION_LENGTH:
        raise InputError(
            f"An expression may have {limits.EXPRESSION_LENGTH} characters at most.", "Shorten it."
        )
    parser = _Parser(text, names)
    expression = parser.sum(0)
    parser.expect("")
    if not metrics_in(expression):
        raise InputError(f"{quoted(text)} names no metric.", "Use one, such as youden.")
    return expression


def parse_inequality(text: str, names: Collection[str] = METRICS) -> Inequality:
    subject, comparator, bound = split_inequality(text, "specificity >= 0.8")
    expression = parse(subject, names)
    return Inequality(expression, comparator, as_written(bound), spell(expression))


def split_inequality(text: str, example: str) -> tuple[str, Comparator, float]:
    match = _INEQUALITY.fullmatch(text.replace("≥", ">=").replace("≤", "<="))
    bound = match[3].strip() if match else ""
    if not match or not re.fullmatch(rf"[+-]?{NUMBER}", bound) or abs(float(bound)) > 1e100:
        raise InputError(
            f"{quoted(text)} is not a comparison with a number.",
            f"Write it like '{example}', in quotes, or the shell takes > for a redirection.",
        )
    comparator: Comparator = match[2]  # type: ignore[assignment]
    return match[1].strip(), comparator, float(bound)


class _Parser:
    """Recursive descent. Each level of nesting or chaining counts towards the depth limit."""

    def __init__(self, text: str, names: Collection[str]) -> None:
        self.text, self.names = text, names
        self.tokens = ["", *reversed(_TOKEN.findall(text.lower()))]

    def sum(self, depth: int) -> Expression:
        return self.chain(("+", "-"), self.product, depth)

    def product(self, depth: int) -> Expression:
        return self.chain(("*", "/"), self.factor, depth)

    def chain(
        self, operators: tuple[str, str], operand: Callable[[int], Expression], depth: int
    ) -> Expression:
        left = operand(depth)
        while self.tokens[-1] in operators:
            depth += 1
            left = Operation(self.tokens.pop(), (left, operand(depth)))
        return left

    def factor(self, depth: int) -> Expression:
        if depth > limits.EXPRESSION_DEPTH:
            raise InputError(
                f"An expression may be {limits.EXPRESSION_DEPTH} operations deep at most.",
                "Simplify it.",
            )
        token = self.tokens.pop()
        if token == "-":
            return Operation("-", (Fraction(0), self.factor(depth + 1)))
        if token == "(":
            inner = self.sum(depth + 1)
            self.expect(")")
            return inner
        if token in _ONE_ARGUMENT + _MANY_ARGUMENTS:
            return self.call(token, depth + 1)
        if re.fullmatch(NUMBER, token) and float(token) <= 1e100:
            return as_written(float(token))
        if token.isidentifier():
            return self.metric(token)
        raise self.unexpected(token)

    def call(self, function: str, depth: int) -> Expression:
        self.expect("(")
        arguments = [self.sum(depth)]
        while function in _MANY_ARGUMENTS and (len(arguments) < 2 or self.tokens[-1] == ","):
            self.expect(",")
            arguments.append(self.sum(depth + len(arguments)))
        self.expect(")")
        if function in _ONE_ARGUMENT:
            return Operation(function, (arguments[0],))
        return reduce(lambda left, right: Operation(function, (left, right)), arguments)

    def metric(self, word: str) -> str:
        name = ALIASES.get(word, word)
        if name in self.names:
            return name
        if name in TITLES:
            raise InputError(
                f"{name} is the same at every threshold, so it cannot choose one.",
                "Use a metric of the 2×2 table, such as youden.",
            )
        raise InputError(
            f"There is no metric {quoted(word)}.",
            f"{suggestion(word, [*self.names, *ALIASES])}The metrics are {', '.join(self.names)}.",
        )

    def expect(self, wanted: str) -> None:
        if (token := self.tokens.pop()) != wanted:
            raise self.unexpected(token)

    def unexpected(self, token: str) -> InputError:
        found = f"has {quoted(token)} where it does not belong" if token else "ends too early"
        return InputError(
            f"The expression {quoted(self.text)} {found}.",
            "Use metrics, numbers, + - * /, brackets, abs(a), sqrt(a), min(a, b) and max(a, b).",
        )
