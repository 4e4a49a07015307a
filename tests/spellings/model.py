"""What a case is made of: a value, the argument that takes it, and the steps between the two.

Terraform text is written with placeholders, which `fill` replaces:

    @x      the value so far           @name    a fresh name that holds the case's name
    @good   a safe value of its kind   @bad     an unsafe one
    @id     an allocated id            @if      a condition that is unknown, and may go either way
    @any    text that nothing limits   @also    another such condition
"""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

Shape = Literal["item", "list", "document"]

# What a step may need of a value to leave its meaning alone.
TEXT = frozenset({"text"})  # it is a string
FILLED = frozenset({"filled"})  # it is never empty
CASELESS = frozenset({"caseless"})  # it means the same in lower case


def fill(template: str, **values: str) -> str:
    return re.sub(r"@([a-z]+)\b", lambda found: values.get(found[1], found[0]), template)


@dataclass(frozen=True)
class Kind:
    """Expressions for one sort of value. Any `bad` one does harm, and no `good` one does."""

    bad: tuple[str, ...]
    good: tuple[str, ...]
    traits: frozenset[str] = TEXT | FILLED


@dataclass(frozen=True)
class Step:
    """Rewrites an expression so that it is safe or unsafe exactly as it was before."""

    name: str
    expression: str
    declares: str = ""
    needs: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Document:
    """A JSON policy: the entry that holds "@x", beside a harmless one that holds "@id"."""

    header: dict[str, str]
    key: str
    entry: dict[str, Any]
    harmless: dict[str, Any]

    def whole(self) -> dict[str, Any]:
        return {**self.header, self.key: [self.harmless, self.entry]}


@dataclass(frozen=True)
class Argument:
    """A resource that is safe or unsafe by the value at @x alone. In `body`, ; ends a line."""

    type: str
    body: str
    kind: Kind
    shape: Shape = "item"
    document: Document | None = None
    safe_body: str = ""  # where the safe twin has to set another argument
    prior: dict[str, Any] | None = None  # its attributes in state, for a rule about a change


@dataclass(frozen=True)
class Cloud:
    pack: str
    provider: str
    preamble: str  # the provider, and the resources whose attributes are unknown
    id: str
    conditions: tuple[str, ...]  # independent of one another, and enough for any one case
    anything: tuple[str, ...]
    rules: dict[str, list[Argument]]
    steps: list[Step] = field(default_factory=list)  # its own ways to hand on text


def words(bad: str, good: str, traits: frozenset[str] = TEXT | FILLED) -> Kind:
    """A kind whose values are literal strings, given with spaces between them."""
    return Kind(quoted(bad), quoted(good), traits)


def quoted(text: str) -> tuple[str, ...]:
    return tuple(f'"{word}"' for word in text.split())


def ranges(address: str, bad: str, *good: str) -> Kind:
    """Address ranges, around the expression of an allocated address."""
    return Kind(
        quoted(bad) * 2 + (f'"${{{address}}}/0"', f'format("%s/%d", {address}, 0)'),
        (f'"${{{address}}}/32"', f'format("%s/32", {address})', f'join("/", [{address}, 32])')
        + good,
        TEXT | FILLED | CASELESS,
    )


def each_block(name: str, content: str) -> str:
    """A block for each item of the list @x, which `content` calls @item."""
    inner = fill(content, item=f"{name}.value")
    return f'dynamic "{name}" {{; for_each = @x; content {{; {inner}; }}; }}'


OFF = Kind(("true",), ("false",), FILLED)  # a switch that must stay off
ON = Kind(("false",), ("true",), FILLED)
