"""A drawing as SVG whose text stays text. It has no IDs, so many can stand on one page."""

from html import escape

from threshcli.report.drawing.shapes import COLUMN_MM, WIDTH, Drawing, Label, Shape


def render(drawing: Drawing) -> str:
    """The picture at the width of a journal's column, unless a style sheet says otherwise."""
    height = round(drawing.height)
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" '
        f'width="{COLUMN_MM}mm" height="{COLUMN_MM * height / WIDTH:.1f}mm" '
        'font-family="Arial, Helvetica, sans-serif" stroke-linejoin="round">'
    )
    items = (_text(item) if isinstance(item, Label) else _path(item) for item in drawing.items)
    return "\n".join([opening, *items, "</svg>\n"])


def _path(shape: Shape) -> str:
    outline = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in shape.points)
    if shape.fill:
        outline += "Z"
    paint = f'fill="{shape.fill or "none"}"'
    if shape.stroke:
        paint += f' stroke="{shape.stroke}" stroke-width="{shape.weight}"'
    if shape.dashes:
        paint += f' stroke-dasharray="{" ".join(map(str, shape.dashes))}"'
    return f'<path d="{outline}" {paint}/>'


def _text(label: Label) -> str:
    x, y = label.baseline
    style = f'font-size="{label.size}" fill="{label.color}" text-anchor="{label.anchor}"'
    if label.bold:
        style += ' font-weight="bold"'
    if label.upright:
        style += f' transform="rotate(-90 {x:.1f} {y:.1f})"'
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(label.text)}</text>'
