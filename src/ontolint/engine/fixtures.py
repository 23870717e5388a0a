"""Lazy fixtures: each is computed when a rule first names it, once per ontology."""

import inspect
from collections.abc import Callable, Generator, Mapping
from types import GeneratorType
from typing import Any

from ontolint.errors import UsageError, suggestion


def parameters(function: Callable[..., Any]) -> tuple[str, ...]:
    """The arguments that have no default."""
    if (
        inspect.isfunction(function)
        and not hasattr(function, "__wrapped__")
        and not function.__code__.co_kwonlyargcount
    ):
        code = function.__code__  # far quicker than inspect.signature, and every rule pays at every start
        return code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]
    return tuple(
        name
        for name, parameter in inspect.signature(function).parameters.items()
        if parameter.default is parameter.empty
        and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    )


class Fixtures:
    """Also the `request` fixture, for a fixture that is wanted only sometimes."""

    def __init__(self, makers: Mapping[str, Callable[..., Any]], **given: Any) -> None:
        self._makers = makers
        self._values = {**given, "request": self}
        self._failures: dict[str, Exception] = {}
        self._making: list[str] = []
        self._suspended: list[Generator[Any, None, None]] = []

    def get(self, name: str) -> Any:
        if name in self._failures:
            raise self._failures[name]
        if name not in self._values:
            self._values[name] = self._make(name)
        return self._values[name]

    def _make(self, name: str) -> Any:
        if name not in self._makers:
            raise UsageError(f"there is no fixture '{name}'{suggestion(name, [*self._makers, *self._values])}")
        if name in self._making:
            raise UsageError(f"fixtures need each other: {' -> '.join([*self._making, name])}")
        self._making.append(name)
        try:
            maker = self._makers[name]
            value = self.call(maker)
            if isinstance(value, GeneratorType) and inspect.isgeneratorfunction(maker):
                self._suspended.append(value)
                return next(value)
        except Exception as error:
            self._failures[name] = error
            raise
        finally:
            self._making.pop()
        return value

    def call(self, function: Callable[..., Any], arguments: Mapping[str, Any] | None = None) -> Any:
        given = arguments or {}
        return function(**{name: self.get(name) for name in parameters(function) if name not in given}, **given)

    def close(self) -> None:
        while self._suspended:
            next(self._suspended.pop(), None)
