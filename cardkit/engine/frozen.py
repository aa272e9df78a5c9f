"""A quick way to make a changed copy of a frozen dataclass, which is most of what a move does."""

from typing import TYPE_CHECKING

__all__ = ["changed"]

if TYPE_CHECKING:
    from dataclasses import replace as changed  # so that mypy checks each field's name and type
else:
    _blank, _set = object.__new__, object.__setattr__

    def changed(original, /, **changes):
        """Like `dataclasses.replace`, but it copies `__dict__` and does not call `__init__`.

        So the class may have no slots, no `__post_init__` and no `cached_property`, which would go stale.
        """
        copy = _blank(type(original))
        _set(copy, "__dict__", {**original.__dict__, **changes})  # not `|`, whose result is slower to read
        return copy
