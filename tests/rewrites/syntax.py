"""Just enough of HCL to rewrite the scenarios: blocks and arguments, with expressions as text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

BLANK = re.compile(r"(?:\s|#.*)*")
HEADER = re.compile(r'([\w-]+)((?:\s+"[^"]*")*)\s*([={])')


@dataclass
class Block:
    """A block, or a whole file, which has no kind."""

    kind: str = ""
    labels: list[str] = field(default_factory=list)
    arguments: dict[str, str] = field(default_factory=dict)
    blocks: list[Block] = field(default_factory=list)

    def of_kind(self, *kinds: str) -> list[Block]:
        return [block for block in self.blocks if block.kind in kinds]

    def walk(self) -> Iterator[Block]:
        yield self
        for block in self.blocks:
            yield from block.walk()

    def text(self, indent: str = "") -> str:
        lines = [f"{indent}{name} = {value}\n" for name, value in self.arguments.items()]
        for block in self.blocks:
            header = " ".join([block.kind, *(f'"{label}"' for label in block.labels)])
            lines.append(f"{indent}{header} {{\n{block.text(indent + '  ')}{indent}}}\n")
        return "".join(lines)


def end_of_expression(text: str, at: int) -> int:
    """The first line end or closing bracket from `at` on that lies in no bracket or string."""
    closers: list[str] = []
    while at < len(text) and (closers or text[at] not in "\n)]}"):
        char = text[at]
        if closers and char == closers[-1]:
            closers.pop()
        elif closers[-1:] != ['"'] and char in '([{"':
            closers.append(')]}"'['([{"'.index(char)])
        elif text.startswith("${", at):
            closers.append("}")
            at += 1
        elif char == "\\":
            at += 1
        at += 1
    return at


def parse_body(text: str, at: int, block: Block) -> int:
    while True:
        blank = BLANK.match(text, at)
        at = blank.end() if blank else at
        if at == len(text) or text[at] == "}":
            return at + 1
        header = HEADER.match(text, at)
        if not header:
            raise ValueError(f"no block or argument starts at: {text[at:at + 40]!r}")
        if header[3] == "=":
            at = end_of_expression(text, header.end())
            block.arguments[header[1]] = text[header.end():at].strip()
        else:
            block.blocks.append(Block(header[1], re.findall('"([^"]*)"', header[2])))
            at = parse_body(text, header.end(), block.blocks[-1])


def parse(text: str) -> Block:
    file = Block()
    parse_body(text, 0, file)
    return file
