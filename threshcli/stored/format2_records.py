"""The data and evidence that events of format 2 hold."""

from msgspec import Struct

from threshcli.data.dataset import Artifact as Artifact
from threshcli.data.dataset import Dataset as Dataset
from threshcli.data.dataset import Roster as Roster
from threshcli.events import Origin as Origin
from threshcli.events import Ruling as Ruling
from threshcli.messages.notice import Notice as Notice
from threshcli.stats.results import Assessment as Assessment
from threshcli.stats.results import Comparison as Comparison
from threshcli.stats.selection_results import HeadSelection as HeadSelection


class Record(Struct, frozen=True):
    """An immutable value. A field that it does not know is passed over."""
