"""The study record."""

from threshcli.report import summaries
from threshcli.report.document import Document
from threshcli.study.outcomes import Chosen, Dossier


def record(dossier: Dossier) -> Document:
    return summaries.of_choice(Chosen(dossier.hash, dossier.lock, dossier.lock.selection, False))
