"""What the metrics need to know of a procedure."""

from threshcli.protocol.schema import Procedure
from threshcli.stats.metrics import Setting


def setting(procedure: Procedure) -> Setting:
    """A column of costs comes with the rows, so here it has a factor of 1."""
    costs = procedure.cost_fp, procedure.cost_fn
    cost_fp, cost_fn = (1.0 if isinstance(cost, str) else cost for cost in costs)
    by_row = any(isinstance(cost, str) for cost in costs)
    return Setting(
        cost_fp=cost_fp, cost_fn=cost_fn, prevalence=procedure.prevalence, costs_by_row=by_row
    )
