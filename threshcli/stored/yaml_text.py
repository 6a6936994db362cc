"""Plain values as YAML that every reader, of version 1.1 or 1.2, takes the same way."""

import math
from collections.abc import Mapping
from io import StringIO
from typing import Any

import yaml

_TAG = "tag:yaml.org,2002:"
_SHORT = 80  # characters of a collection that still goes on one line
_UNFOLDED = 2**30


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, value: str) -> yaml.Node:
        return yaml.ScalarNode(f"{_TAG}str", value, style='"')


_Dumper.add_representer(str, _Dumper.text)


def to_yaml(fields: dict[str, Any], depths: Mapping[str, int]) -> bytes:
    """`depths` limits how many levels of a field are spread over lines, however long those get."""
    node: Any = _Dumper(StringIO(), sort_keys=False).represent_data(fields)
    node.flow_style = False
    for key, value in node.value:
        key.style = None
        _lay_out(value, depths.get(key.value, math.inf))
    text: str = yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=_UNFOLDED)
    return text.encode()


def from_yaml(document: bytes) -> dict[str, Any]:
    """Raises ValueError unless it is a YAML mapping."""
    try:
        fields = yaml.load(document, yaml.CSafeLoader)
    except yaml.YAMLError as error:
        raise ValueError(str(error)) from None
    if not isinstance(fields, dict):
        raise ValueError("it is not a mapping")
    return fields


def _lay_out(node: yaml.Node, depth: float) -> int:
    """Choose each collection's style. Returns about how wide the node is on one line."""
    if isinstance(node, yaml.MappingNode):
        width = 0
        for key, value in node.value:
            # The emitter quotes other words with a meaning, but does not know these of YAML 1.1.
            if key.value.isidentifier() and key.value.lower() not in ("y", "n"):
                key.style = None
            width += len(key.value) + 2 + _lay_out(value, depth - 1)
        node.flow_style = depth <= 0 or width <= _SHORT
        return width + 2
    if isinstance(node, yaml.SequenceNode):
        width = sum(_lay_out(item, depth - 1) for item in node.value)
        numbers = all(item.tag in (f"{_TAG}int", f"{_TAG}float") for item in node.value)
        node.flow_style = depth <= 0 or width <= _SHORT or numbers
        return width + 2
    return len(node.value) + 4
