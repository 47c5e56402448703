"""Keeps what a frozen dataclass holds from changing too, in its copies as well."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar


class ReadOnlyArrays:
    _ARRAYS: ClassVar[tuple[str, ...]]  # the fields' names

    def __post_init__(self) -> None:
        for name in self._ARRAYS:
            if (array := getattr(self, name)) is not None:
                array.setflags(write=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Pickling and copying make arrays writable."""
        vars(self).update(state)
        self.__post_init__()


class ReadOnlyMapping(Mapping[str, float]):
    """`MappingProxyType` cannot be pickled."""

    def __init__(self, items: Mapping[str, float]) -> None:
        self._items = dict(items)

    def __getitem__(self, key: str) -> float:
        return self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __repr__(self) -> str:
        return repr(self._items)
