"""The named choices that a protocol makes, apart from the code that acts on them."""

from typing import Literal

Tie = Literal["fewest-positives", "most-positives"]
Method = Literal["empirical", "bagged", "binormal", "kernel"]
IntervalMethod = Literal["clopper-pearson", "wilson"]
AcceptOn = Literal["bound", "estimate"]

# The metrics that can be guaranteed, and what each is a share of.
ONE_WAY = {
    "sensitivity": "positives",
    "fnr": "positives",
    "specificity": "negatives",
    "fpr": "negatives",
    "flag_rate": "subjects",
}
PREDICTIVE = {"ppv": "flagged subjects", "npv": "cleared subjects"}
