"""Figures and tables have the same number in every format, and in their files' names."""

from collections import Counter
from collections.abc import Sequence

from threshcli.report.document import Block, Figure, Section, Table


def numbered(blocks: Sequence[Block]) -> list[Block]:
    """The blocks, with titles such as "Table 2. Pass marks"."""
    seen: Counter[str] = Counter()

    def titled(block: Block) -> Block:
        if isinstance(block, Section):
            return block._replace(blocks=list(map(titled, block.blocks)))
        if not isinstance(block, Figure | Table):
            return block
        kind = type(block).__name__
        seen[kind] += 1
        return block._replace(title=f"{kind} {seen[kind]}. {block.title}".rstrip(". "))

    return list(map(titled, blocks))
