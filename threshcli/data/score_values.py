"""Reading scores: numbers, words that have a rank, and values outside an assay's range."""

import math
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pyarrow as pa

from threshcli.data import arrow
from threshcli.data.cells import BadCell, categories, is_among, refuse, trimmed
from threshcli.data.dataset import Pair
from threshcli.data.decimal_mark import DecimalMark
from threshcli.data.numbers import NotANumber, is_numeric
from threshcli.data.scan import Cursor
from threshcli.errors import listed
from threshcli.protocol.spelling import SYSTEM_MISSING, label_key
from threshcli.stats.arrays import Factor, Flags, Floats, Ints
from threshcli.stats.classifier import Cut
from threshcli.stats.factors import members_of
from threshcli.stats.rows import Beyond, Censoring

_SIGN = r"(?:[<>]=?|[≤≥])\s*"
_OUT_OF_RANGE = re.compile(
    r"[<>≤≥]|detect|below|above|under|over"
    r"|\b(?:n\.?d|[blu]?lo[dq]|blq|bql|bdl|trace|neg\w*|pos\w*|low?|hi|high)\b",
    re.IGNORECASE,
)
_MOST_LEVELS_OFFERED = 12


def read_scores(
    cursor: Cursor, index: int, levels: Sequence[str], na: Sequence[str]
) -> tuple[Floats, Censoring | None]:
    """A batch's scores, with nan for a missing one, and those beyond the range. Raises BadCell."""
    column = cursor.batch.columns[index]
    if levels:
        return _ranks(column, levels, na, cursor.reader.value_labels.get(index, {})), None
    codes = [code for code in map(_as_number, na) if not math.isnan(code)]
    censoring = None
    if is_numeric(column.type) and all(map(math.isfinite, codes)):
        scores = cursor.numbers(index)
    else:
        scores, censoring = _from_text(cursor, index, na)
    if column.type == "float":
        with np.errstate(over="ignore"):
            codes = np.array(codes, np.float32).tolist()
    if codes:
        scores[np.isin(scores, codes)] = np.nan
    return scores, censoring


def joint_censoring(parts: Iterable[Censoring | None]) -> Censoring | None:
    """That of several batches or files together."""
    found = [part for part in parts if part]
    if not found:
        return None
    below = {kind for part in found for kind in part.below}
    above = {kind for part in found for kind in part.above}
    return Censoring(tuple(sorted(below)), tuple(sorted(above)))


def require_probabilities(scores: Floats) -> None:
    remedy = "Under --probability and --bayes, scores must lie from 0 to 1."
    refuse((scores < 0) | (scores > 1), "is not a probability", remedy)


def in_doubt(scores: Floats, censoring: Censoring, pair: Pair, groups: Factor | None) -> Flags:
    """The rows that may lie on either side of one of their cutoffs."""
    doubtful = np.zeros(len(scores), dtype=bool)
    censored = np.flatnonzero(are_censored(scores, censoring))
    members = members_of(groups.take(censored)) if groups else {}
    for cutoff in pair.cutoffs:
        rows = censored if cutoff.group is None else censored[members.get(cutoff.group, [])]
        doubtful[rows] |= np.isin(scores[rows], _doubtful_scores(censoring, cutoff.cut))
    return doubtful


def are_censored(scores: Floats, censoring: Censoring) -> Flags:
    return np.isin(scores, [kind.held for side in censoring for kind in side])


def _doubtful_scores(censoring: Censoring, cut: Cut) -> list[float]:
    return [
        kind.held
        for side, farthest in ((censoring.below, -math.inf), (censoring.above, math.inf))
        for kind in side
        if cut.flags(kind.reach) != cut.flags(farthest)
    ]


def _from_text(cursor: Cursor, index: int, na: Sequence[str]) -> tuple[Floats, Censoring | None]:
    column = cursor.batch.columns[index]
    if is_numeric(column.type) or pa.types.is_decimal(column.type):
        cursor = cursor._replace(mark=DecimalMark())  # the file's mark is only for its text
    written = text = trimmed(arrow.as_text(column))
    if na:
        coded = is_among(arrow.compute("utf8_lower", text), [code.strip().lower() for code in na])
        text = arrow.replaced(text, coded, arrow.scalar(""))
    content, _ = arrow.text_bytes(text)
    censored = None
    if b"<" in content or b">" in content or not content.isascii():
        censored = arrow.matches(text, rf"{_SIGN}[-+−.,]*[0-9].*")
        bare = arrow.compute(
            "replace_substring_regex",
            arrow.kept(text, censored),
            pattern=f"^{_SIGN}",
            replacement="",
        )
        text = arrow.replaced(text, censored, bare)
    try:
        scores = cursor._replace(batch=cursor.batch._replace(columns={index: text})).numbers(index)
    except NotANumber as fault:
        raise BadCell(fault.row, fault.problem, _remedy_for_word(text, fault.row)) from None
    if censored is None or not censored.any():
        return scores, None
    return scores, _hold_beyond_limits(scores, np.flatnonzero(censored), written)


def _hold_beyond_limits(scores: Floats, rows: Ints, written: arrow.Array) -> Censoring:
    """Move these rows' scores, which are their limits, to the next double beyond."""
    cells = written.take(arrow.from_numbers(rows)).dictionary_encode()
    codes = arrow.values(cells.indices, np.int32)
    held = np.empty(len(cells.dictionary))
    held[codes] = scores[rows]
    below: list[Beyond] = []
    above: list[Beyond] = []
    for code, cell in enumerate(cells.dictionary.to_pylist()):
        limit = float(held[code])
        side, farthest = (below, -math.inf) if cell[0] in "<≤" else (above, math.inf)
        held[code] = beyond = math.nextafter(limit, farthest)
        inclusive = cell[0] in "≤≥" or cell[1] == "="
        side.append(Beyond(reach=limit if inclusive else beyond, held=beyond, cell=cell))
    scores[rows] = held[codes]
    refuse(np.isinf(scores), "is infinite", "Use a smaller limit.")
    return Censoring(tuple(below), tuple(above))


def _ranks(
    column: arrow.Array, levels: Sequence[str], na: Sequence[str], texts: Mapping[str, str]
) -> Floats:
    """Words as 1, 2 and so on. `texts` are what a statistics package's codes stand for."""
    rank = dict.fromkeys(map(label_key, ["", *SYSTEM_MISSING, *na]), math.nan)
    rank |= {label_key(level): n for n, level in enumerate(levels, 1)}
    codes, words = categories(column)
    keys = [(label_key(word), label_key(texts.get(word, word))) for word in words]
    scores: Floats = np.array([rank.get(code, rank.get(text, 0)) for code, text in keys], float)
    scores = scores.take(codes)
    refuse(
        scores == 0,
        f"is not one of the levels {listed(levels)}",
        "Correct it, or add it to --levels. If it means that there is no score, name it with --na.",
    )
    return scores


def _remedy_for_word(text: arrow.Array, row: int) -> str:
    """Dropping the scores that were too low or too high to measure would bias every figure."""
    word = text[row].as_py()
    words = sorted({label_key(cell): cell for cell in text.unique().to_pylist()}.items())
    words = [(key, cell) for key, cell in words if key and cell not in SYSTEM_MISSING]
    if word.endswith("+") or all(math.isnan(_as_number(key)) for key, _ in words):
        if len(words) > _MOST_LEVELS_OFFERED:
            return "Check that --score names the right column."
        found = listed(cell for _, cell in words)
        return f"The scores are {found}. To rank them, list them from low to high with --levels."
    if _OUT_OF_RANGE.search(word):
        return "If it means outside the assay's range, write the limit, as in <0.01 or >5000."
    if any(map(str.isdigit, word)) and not word.startswith("#"):  # unlike Excel's #DIV/0!
        return "Write it as a plain number, with the digits 0 to 9 and no unit or remark."
    return (
        f"If it means that there is no score, select and lock with --na {shlex.quote(word[:60])} "
        "--missing drop. Under a lock that lacks this, empty the cell."
    )


def _as_number(text: str) -> float:
    """nan if it is none."""
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return math.nan
