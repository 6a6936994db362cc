"""The one way from a chart to its drawing.

Charts are laid out here, not by matplotlib, whose import alone takes as long as a whole HTML
report. It only paints the finished shapes where a PDF or a PNG is wanted.
"""

from threshcli.report.charts import Chart, Curves, Distributions, Flow, Forest, Resamples, Zones
from threshcli.report.drawing import diagrams, plots
from threshcli.report.drawing.shapes import Drawing


def draw(chart: Chart) -> Drawing:
    match chart:
        case Distributions():
            return plots.distributions(chart)
        case Resamples():
            return plots.resamples(chart)
        case Curves():
            return plots.curves(chart)
        case Forest():
            return diagrams.forest(chart)
        case Zones():
            return diagrams.zones(chart)
        case Flow():
            return diagrams.flow(chart)
