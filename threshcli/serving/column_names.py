"""The names by which another system will find a lock's columns."""

from msgspec.structs import replace

from threshcli.errors import InputError
from threshcli.events import Lock
from threshcli.protocol.interpretation import HEAD
from threshcli.stats.classifier import ByGroup, Classifier, Head


def as_spelled(lock: Lock, score: str | None = None) -> Classifier:
    """The classifier, with its columns as the selection file spelled them, or with `score`.

    threshcli matches a name whatever its case and spacing, but a database does not.
    """
    heads = lock.classifier.heads
    if score and HEAD not in score and len({head.score for head in heads}) > 1:
        raise InputError(
            "The lock has a score column for each head.", f"Write it like --score 'p_{HEAD}'."
        )

    def spelling(column: str) -> str:
        return lock.data.spelling(column) if lock.data else column

    def spelled(head: Head) -> Head:
        policy = head.policy
        if isinstance(policy, ByGroup):
            policy = replace(policy, column=spelling(policy.column))
        column = score.replace(HEAD, head.name) if score else spelling(head.score)
        return replace(head, score=column, policy=policy)

    return Classifier(tuple(map(spelled, heads)))
