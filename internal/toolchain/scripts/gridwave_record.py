"""Writes to stderr what a watched program does to its tables. See toolchain/record.go."""

import os
import sys
from collections.abc import Callable
from typing import Any

MOST_EVENTS = 10_000
MOST_FAR = 300
MOST_SPELT = 60_000_000
MOST_SENT = 6_000_000

SEQUENCES = (list, tuple, str, bytes, bytearray)


def is_cell(key: object) -> bool:
    return isinstance(key, tuple) and len(key) in (2, 3) and all(isinstance(part, int) for part in key)


def spell_index(index: "tuple[Any, ...]") -> str:
    return ",".join(str(int(part)) for part in index)


def spell_cell(value: object) -> str:
    if type(value).__repr__ is object.__repr__:  # that would only be its address
        return str(list(getattr(value, "__dict__", {}).values()))
    return str(value)


def first_of(sequence: Any, side: int) -> Any:
    """Returns nothing for what has no order of cells, such as a dictionary."""
    if isinstance(sequence, SEQUENCES):
        return sequence[:side]
    if hasattr(sequence, "keys") or not hasattr(sequence, "__getitem__") or not hasattr(sequence, "__len__"):
        return ()
    return [sequence[i] for i in range(min(side, len(sequence)))]


def spell_rows(table: object, depth: int, side: int, start: str = "") -> str:
    parts = first_of(table, side)
    if depth > 1:
        return "".join([spell_rows(part, depth - 1, side, f"{start}{i},") for i, part in enumerate(parts)])
    if not parts:
        return ""
    spell = str if isinstance(parts[0], (int, str)) else spell_cell
    return f"\x1d{start}0\x1f" + "\x1f".join(map(spell, parts))


def value_at(keyed: Any, key: object) -> str:
    if key not in keyed:
        return ""
    return spell_cell(keyed[key]) if isinstance(keyed, dict) else "True"


def spell_keyed(keyed: Any) -> str:
    return "".join([f"\x1d{spell_index(key)}\x1f{value_at(keyed, key)}" for key in keyed if is_cell(key)])


class Recorder:
    """What one launch has told so far."""

    def __init__(self) -> None:
        self.events = self.spelt = self.sent = 0
        self.is_full = False
        self.last_site = -1
        self.far: dict[int, int] = {}  # by site
        self.texts: dict[int, str] = {}  # by table
        self.looked: dict[int, object] = {}  # the tables that were read since the site last changed

    def send(self, event: str) -> None:
        if self.is_full:
            return
        self.events += 1
        self.sent += len(event)
        self.is_full = self.events > MOST_EVENTS or self.sent > MOST_SENT or self.spelt > MOST_SPELT
        os.write(2, f"\x02{'F' if self.is_full else event}\x03".encode(errors="replace"))


def recorder() -> Recorder:
    """It is kept in sys, which the warm runner restores for each launch."""
    if "gridwave_recorder" not in vars(sys):
        vars(sys)["gridwave_recorder"] = Recorder()
    found: Recorder = vars(sys)["gridwave_recorder"]
    return found


class Access:
    """One site's visit to a table."""

    def __init__(self, site: int, table: int, depth: int, side: int, root: Any) -> None:
        self.site, self.table, self.depth, self.side, self.root = site, table, depth, side, root
        self.keys: list[Any] = []
        self.recorder = recorder()

    def look(self, tell: bool) -> None:
        text = spell_keyed(self.root) if self.depth == 1 else spell_rows(self.root, self.depth, self.side)
        self.recorder.spelt += len(text)
        if tell and text != self.recorder.texts.get(self.table, ""):
            self.recorder.send(f"T{self.site}{text}")
        self.recorder.texts[self.table] = text

    def index(self) -> "tuple[Any, ...]":
        return tuple(self.keys[0] if self.depth == 1 and isinstance(self.keys[0], tuple) else self.keys)

    def holder(self) -> Any:
        """Returns what the last key goes into."""
        holder = self.root
        for key in self.keys[:-1]:
            holder = holder[key]
        return holder

    def cell(self) -> Any:
        return self.guarded(lambda: self.holder()[self.keys[-1]])

    def guarded(self, step: "Callable[[], Any]") -> Any:
        try:
            return step()
        except IndexError:
            if is_cell(self.index()):
                self.recorder.send(f"O{self.site}\x1d{spell_index(self.index())}")
            raise

    def is_wanted(self) -> bool:
        if self.recorder.is_full or not is_cell(self.index()):
            return False
        if self.depth == 1 or max(self.keys) < self.side:
            return True
        far = self.recorder.far
        far[self.site] = far.get(self.site, 0) + 1
        return far[self.site] <= MOST_FAR

    def write(self, change: "Callable[[], Any]") -> Any:
        if not self.is_wanted():
            return change()
        self.look(tell=True)
        result = change()
        self.recorder.send(f"W{self.site}\x1d{spell_index(self.index())}\x1f{self.value()}{self.landing()}")
        self.look(tell=False)
        if self.recorder.last_site != self.site:
            self.recorder.last_site = self.site
            self.recorder.looked.clear()
        return result

    def value(self) -> str:
        return value_at(self.root, self.keys[0]) if self.depth == 1 else spell_cell(self.cell())

    def landing(self) -> str:
        """Says which cell a negative index has led to."""
        if self.depth == 1 or min(self.keys) >= 0:
            return ""
        holder, landed = self.root, []
        for key in self.keys:
            landed.append(key if hasattr(holder, "keys") else key % len(holder))
            holder = holder[key]
        return f"\x1d{spell_index(tuple(landed))}"


class Assigner:
    """Stands in for the table in a[i][j] = v."""

    def __init__(self, access: Access) -> None:
        self.access = access

    def at(self, key: object) -> Access:
        """An augmented assignment comes twice with the last key."""
        self.access.keys[self.access.depth - 1 :] = [key]
        return self.access

    def __getitem__(self, key: object) -> Any:
        if len(self.access.keys) < self.access.depth - 1:
            self.access.keys.append(key)
            return self
        return self.cell(self.at(key))

    def cell(self, access: Access) -> Any:
        return access.cell()

    def __setitem__(self, key: object, value: object) -> None:
        access = self.at(key)

        def store() -> None:
            access.holder()[key] = value

        access.write(lambda: access.guarded(store))


class Alterer(Assigner):
    """Stands in for the table in a[i][j].append(v) and a[i][j].field = v."""

    def cell(self, access: Access) -> Any:
        return Cell(access, access.cell())


class Cell:
    """Stands in for the cell there. It has no names of its own, which might hide the cell's."""

    def __init__(self, access: Access, cell: object) -> None:
        vars(self)[" "] = access, cell

    def __getattr__(self, name: str) -> Any:
        access, cell = vars(self)[" "]
        member = getattr(cell, name)
        if not callable(member):
            return member
        return lambda *values, **named: access.write(lambda: member(*values, **named))

    def __setattr__(self, name: str, value: object) -> None:
        access, cell = vars(self)[" "]
        access.write(lambda: setattr(cell, name, value))


class Members:
    """Stands in for a set or a dictionary in s.add(cell) and its like."""

    def __init__(self, access: Access) -> None:
        self.access = access

    def __getattr__(self, name: str) -> Any:
        method = getattr(self.access.root, name)

        def call(*values: object) -> Any:
            self.access.keys = [values[0] if values else None]
            return self.access.write(lambda: method(*values))

        return call


def read(site: int, table: int, depth: int, side: int, root: Any) -> Any:
    state = recorder()
    if state.looked.get(table) is not root and not state.is_full and state.spelt < MOST_SPELT // 2:
        state.looked[table] = root
        Access(site, table, depth, side, root).look(tell=True)
    return root


def assign(site: int, table: int, depth: int, side: int, root: Any) -> Any:
    if depth == 1 and not isinstance(root, dict) or recorder().is_full:
        return root
    return Assigner(Access(site, table, depth, side, root))


def alter(site: int, table: int, depth: int, side: int, root: Any) -> Any:
    if depth == 1 and not isinstance(root, dict) or recorder().is_full:
        return root
    return Alterer(Access(site, table, depth, side, root))


def members(site: int, table: int, depth: int, side: int, root: Any) -> Any:
    if not isinstance(root, (set, dict)) or recorder().is_full:
        return root
    return Members(Access(site, table, depth, side, root))
