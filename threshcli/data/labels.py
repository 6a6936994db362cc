"""Deciding which labels are positive, and refusing a set of labels that leaves it in doubt.

This sees only a column's distinct labels. They are compared by `label_key`.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from threshcli.data.dataset import Pair, Reading
from threshcli.errors import listed, quoted
from threshcli.protocol.spelling import category, label_key

OTHERS = "*"
_IMPLIED = [("1", "0"), ("1", "-1"), ("true", "false"), ("yes", "no"), ("positive", "negative")]
_POSITIVES = {positive for positive, _ in _IMPLIED}
_NEGATIVES = {negative for _, negative in _IMPLIED}


class DoubtfulLabels(Exception):
    """`suspects` are labels of which the rarest is to blame. With none, the whole column is."""

    def __init__(self, problem: str, remedy: str, suspects: Collection[str] = ()) -> None:
        self.problem, self.remedy, self.suspects = problem, remedy, suspects


class Coding(NamedTuple):
    """The keys of the labels that the user named, and of those that a lock has met."""

    positive: set[str]
    negative: set[str]
    excluded: set[str]
    known_positive: set[str]
    known_negative: set[str]

    @classmethod
    def of(cls, reading: Reading, pair: Pair, found: Collection[str] = ()) -> "Coding":
        """A whole number that is not `found` stands for one that is, as 01 does for 1."""
        lists = (
            reading.positive,
            reading.negative,
            reading.exclude,
            pair.known_positive,
            pair.known_negative,
        )
        mentioned = {label_key(label) for labels in lists for label in labels}
        spare = {_unpadded(key): key for key in sorted(found) if key not in mentioned}

        def as_found(key: str) -> str:
            return key if key in found else spare.get(_unpadded(key), key)

        return cls(*({as_found(label_key(label)) for label in labels} for labels in lists))

    @property
    def known(self) -> set[str]:
        return self.known_positive | self.known_negative

    @property
    def mentioned(self) -> set[str]:
        return self.positive | self.negative | self.excluded | self.known


def positives_among(found: Mapping[str, str], coding: Coding, only_class: str | None) -> set[str]:
    """Which labels are positive; the rest are negative. Raises DoubtfulLabels.

    `found` has the spelling of each label by its key, without the missing and the excluded.
    """
    keys = set(found)
    if _are_implied(keys, coding):
        return keys & _POSITIVES
    if len(keys) == 1 and only_class and keys.isdisjoint(coding.mentioned):
        if only_class == "positives" and not coding.positive:
            return keys
        if only_class == "negatives" and not coding.negative and not keys & _POSITIVES:
            return set()
    positives = coding.positive | coding.known_positive
    if not positives:
        positives = _unnamed_positive(found, coding)
    negatives = coding.negative | coding.known_negative
    rest = keys - positives - negatives
    one_negative = len(keys) == 1 and not keys & _POSITIVES and not negatives
    if rest and not keys & positives and not one_negative and not _blames_a_cell(coding):
        raise DoubtfulLabels(
            f"no label is the positive one, {listed(sorted(positives))}. "
            f"The labels are {listed(found.values())}",
            "Check --positive.",
        )
    if OTHERS not in negatives and len(rest) > (0 if negatives else 1):
        raise _further_labels(rest, coding)
    return keys & positives


def code_or_text(codes: Iterable[str], texts: Mapping[str, str], named: set[str]) -> list[str]:
    """The values of a Stata, SPSS or SAS column, each in the way that it was named, if it was.

    Else they are given as text, unless only the codes say which is positive.
    """
    pairs = [(code, category(texts.get(code, code))) for code in codes]
    spoken = [(label_key(code), label_key(text)) for code, text in pairs if code]
    codes_tell = _is_implied_pair({code for code, _ in spoken} - named)
    texts_tell = _is_implied_pair({text for code, text in spoken if code not in named})

    def spelled(code: str, text: str) -> str:
        if label_key(code) in named:
            return code
        if label_key(text) in named:
            return text
        return code if codes_tell and not texts_tell else text

    return [spelled(code, text) for code, text in pairs]


def _is_implied_pair(keys: set[str]) -> bool:
    return any(keys <= set(pair) for pair in _IMPLIED)


def _are_implied(keys: set[str], coding: Coding) -> bool:
    """A file that says true for a lock's 1 means the same, unless that 1 stood beside a 2."""
    if coding.negative or not _is_implied_pair(keys):
        return False
    if not coding.positive | coding.known_positive <= _POSITIVES:
        return False
    if coding.known:
        return coding.known_negative <= _NEGATIVES
    return not coding.positive or keys & _POSITIVES <= coding.positive


def _unnamed_positive(found: Mapping[str, str], coding: Coding) -> set[str]:
    """Once the negatives are certain, a label such as 1, or the only other one, is positive."""
    negatives = coding.negative | coding.known_negative
    rest = found.keys() - negatives
    if negatives and not rest:
        return set()
    if coding.negative and len(rest & _POSITIVES) == 1:
        return rest & _POSITIVES
    certain = coding.negative or not coding.known_negative <= _NEGATIVES
    if certain and len(rest) == 1 and len(found) > 1 and not rest & _NEGATIVES:
        return rest
    for pair in _IMPLIED:
        if not negatives and set(pair) <= found.keys():
            raise _further_labels(found.keys() - pair, coding, positive=found[pair[0]])
    if coding.known or (negatives & found.keys() and rest <= _NEGATIVES):
        raise _further_labels(rest, coding)
    raise DoubtfulLabels(
        f"the labels {listed(found.values())} do not say which is positive",
        "Name it with --positive. For a numeric outcome, use --positive-if.",
    )


def _blames_a_cell(coding: Coding) -> bool:
    """A lock's labels are not in question, so a stranger among them is the file's fault."""
    return bool(coding.known_negative) and OTHERS not in coding.negative


def _further_labels(rest: set[str], coding: Coding, positive: str = "") -> DoubtfulLabels:
    if coding.known:
        return DoubtfulLabels(
            f"is not one of the lock's labels, {listed(sorted(coding.known))}",
            "Code the labels as the selection data did, or lock again with --positive, "
            "--negative or --exclude for each.",
            rest,
        )
    everything = f"--positive {quoted(positive)} --negative '*'" if positive else "--negative '*'"
    return DoubtfulLabels(
        "is a third label" if positive or not coding.negative else "is a label that was not named",
        "Correct it, or leave its rows out with --exclude. Or name each label with --positive or "
        f"--negative; {everything} makes all the others negative. For a numeric outcome, use "
        "--positive-if.",
        rest,
    )


def _unpadded(key: str) -> str:
    if key.isascii() and key.isdecimal():
        return key.lstrip("0") or "0"
    return key
