"""A drawing as PDF or PNG, at the width of a journal's column, painted by matplotlib."""

import io
import warnings
from typing import Any, Literal

import matplotlib
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.patches import Polygon
from matplotlib.transforms import Affine2D

from threshcli.report.drawing.shapes import COLUMN_MM, WIDTH, Drawing, Label
from threshcli.report.drawing.text_width import width

_INCHES = COLUMN_MM / 25.4 / WIDTH  # in a pixel of the drawing
_POINTS = 72 * _INCHES
_FONT = 0.92 * _POINTS  # matplotlib's DejaVu Sans is broader than the Arial that is laid out
_ALIGNMENT = {"start": "left", "middle": "center", "end": "right"}
# Chinese, Japanese and Korean, which DejaVu Sans lacks, on Linux, macOS and Windows.
_EAST_ASIAN = {
    *("Noto Sans CJK JP", "WenQuanYi Micro Hei", "Droid Sans Fallback"),
    *("Arial Unicode MS", "Microsoft YaHei", "Malgun Gothic"),
}
_STYLE: dict[Any, Any] = {
    "pdf.fonttype": 42,  # journals refuse Type 3 fonts
    "text.parse_math": False,
    "lines.scale_dashes": False,
    "path.snap": False,
}
_NO_DATE: dict[str, Any] = {"pdf": {"CreationDate": None}, "png": {}}


def render(drawing: Drawing, format: Literal["pdf", "png"]) -> bytes:
    """The user's matplotlibrc is set aside, so that the same drawing gives the same bytes."""
    defaults = {key: value for key, value in matplotlib.rcParamsDefault.items() if key != "backend"}
    out = io.BytesIO()
    with matplotlib.rc_context(defaults | _STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        _figure(drawing).savefig(out, format=format, dpi=400, metadata=_NO_DATE[format])
    return out.getvalue()


def _font(label: Label) -> dict[str, Any]:
    """Few East Asian fonts have a bold face, and matplotlib complains of each that has none."""
    if width(label.text) <= len(label.text):
        return {"weight": "bold" if label.bold else "normal"}
    installed = _EAST_ASIAN.intersection(fontManager.get_font_names())
    return {"family": ["DejaVu Sans", *sorted(installed)]}


def _figure(drawing: Drawing) -> Figure:
    figure = Figure(figsize=(WIDTH * _INCHES, drawing.height * _INCHES))
    flipped = Affine2D().translate(0, -drawing.height).scale(_INCHES, -_INCHES)
    pixels = flipped + figure.dpi_scale_trans
    for item in drawing.items:
        if isinstance(item, Label):
            figure.text(
                *item.baseline,
                item.text,
                transform=pixels,
                color=item.color,
                size=item.size * _FONT,
                horizontalalignment=_ALIGNMENT[item.anchor],
                rotation=90 if item.upright else 0,
                rotation_mode="anchor",
                **_font(item),
            )
        else:
            polygon = Polygon(
                item.points,
                closed=item.fill is not None,
                transform=pixels,
                facecolor=item.fill or "none",
                edgecolor=item.stroke or "none",
                linewidth=item.weight * _POINTS,
                linestyle=(0, [dash * _POINTS for dash in item.dashes]) if item.dashes else "-",
                joinstyle="round",
            )
            figure.add_artist(polygon)
    return figure
