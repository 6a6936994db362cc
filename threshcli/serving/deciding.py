"""Making a lock's calls on any data, a batch at a time."""

from threshcli.data.decision_columns import decision_columns, decision_kinds
from threshcli.data.formats.detect import open_reader
from threshcli.data.reading import adapted, evaluation_reading, group_columns
from threshcli.data.scan import Cursor
from threshcli.data.source import Source
from threshcli.protocol.schema import Procedure
from threshcli.stats.arrays import Ints
from threshcli.stats.classifier import Classifier, calls


class Decider:
    """A classifier, and the source that it is to decide.

    With `whole`, the reader knows every column of the source. `score` stands in for the
    locked score column. Raises InputError if a column is absent.
    """

    def __init__(
        self,
        source: Source,
        procedure: Procedure,
        classifier: Classifier,
        score: str | None = None,
        whole: bool = False,
    ) -> None:
        self.classifier = classifier
        self.reading = adapted(
            evaluation_reading(procedure, classifier), {"score": score} if score else {}
        )
        scores = [pair.score for pair in self.reading.pairs]
        self.reader = open_reader(source, scores, group_columns(self.reading), whole=whole)
        self.kinds = decision_kinds(self.reader, self.reading)

    def calls(self, cursor: Cursor) -> list[Ints]:
        """For each head, the `Call` of each row in the batch."""
        found = []
        for head, columns in zip(
            self.classifier.heads, decision_columns(cursor, self.reading), strict=True
        ):
            policy = head.policy.for_float32() if columns.float32 else head.policy
            found.append(calls(policy, columns.scores, columns.groups))
        return found
