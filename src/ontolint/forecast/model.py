"""The stored forecast model, and its evaluation in plain Python.

Each reasoner's part is compressed by itself, so a run decodes only those that it needs.
"""

import math
import struct
import zlib
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from stat import S_ISREG

import msgspec
from msgspec import Struct, structs

from ontolint import models
from ontolint.errors import UsageError
from ontolint.forecast.features import FEATURES_VERSION

FORMAT = 2
SHIPPED = Path(models.__file__).with_name("forecast.msgpack")
_LARGEST_PART = 1 << 26  # bytes; a longer one is cut, and then fails to decode

# The reasoners that have recorded runs, and so a forecast.
MODELLED = ("hermit", "jfact", "pellet", "elk", "konclude", "factpp", "trowl", "more", "racer", "elephant")
COUNTING, PROBE = "counting_steps", "inconsistent"

OUTCOMES = ("correct", "unexpected", "timeout", "halt")

LEAST_LOG_TIME, MOST_LOG_TIME, _NO_OVERFLOW = -1.4, 7, 500  # logarithms of seconds

# A tree's nodes in preorder: column, distance to the right child (0 at a leaf), threshold, value.
NODE = struct.Struct("<HHff")


def sigmoid(value: float) -> float:
    return (1 + math.tanh(value / 2)) / 2


def scaled(values: Sequence[float]) -> tuple[float, ...]:
    """Features as the models see them: logarithms, in the single precision that scikit-learn's trees compare."""
    layout = f"{len(values)}f"
    return struct.unpack(layout, struct.pack(layout, *map(math.log1p, values)))


def interpolated(at: float, xs: Sequence[float], ys: Sequence[float]) -> float:
    """The value at a point of a piecewise linear curve, which goes on beyond both ends."""
    right = min(max(bisect(xs, at), 1), len(xs) - 1)
    return ys[right - 1] + (at - xs[right - 1]) * (ys[right] - ys[right - 1]) / (xs[right] - xs[right - 1])


class Work(Struct, frozen=True):
    """One kind of work, as a product of powers of columns. There is none of it while the column `needs` is zero."""

    needs: int
    offset: float
    powers: dict[int, float]
    usual: dict[int, float] = {}  # by column; only what lies above this is blamed

    def log_seconds(self, row: Sequence[float]) -> float:
        return self.offset + sum(power * row[column] for column, power in self.powers.items())

    def factors(self, row: Sequence[float]) -> dict[int, float]:
        return {
            column: power * max(row[column] - self.usual.get(column, 0), 0) for column, power in self.powers.items()
        }


class Workload(Struct, frozen=True):
    """A part of a time's score: a share of the logarithm of the seconds that all kinds of work take together."""

    share: float
    kinds: list[Work]

    def _seconds(self, row: Sequence[float]) -> list[tuple[Work, float]]:
        present = (each for each in self.kinds if row[each.needs])
        return [(each, math.exp(min(each.log_seconds(row), _NO_OVERFLOW))) for each in present]

    def score(self, row: Sequence[float], most: float = MOST_LOG_TIME) -> float:
        seconds = math.exp(LEAST_LOG_TIME) + sum(seconds for _, seconds in self._seconds(row))
        return self.share * min(math.log(seconds), most)

    def shares(self, row: Sequence[float]) -> Iterator[tuple[int, float]]:
        """What each column adds to the score. A column that a work needs, and that is no factor of it, takes half."""
        kinds = self._seconds(row)
        added, seconds = self.score(row) - self.share * LEAST_LOG_TIME, sum(part for _, part in kinds)
        for work, part in kinds:
            factors = work.factors(row)
            factors.setdefault(work.needs, sum(factors.values()))
            factors = factors if any(factors.values()) else {work.needs: 1}
            total = sum(factors.values())
            yield from ((column, added * part / seconds * each / total) for column, each in factors.items())


class Ensemble(Struct, frozen=True):
    """A score: a linear part or a workload, plus one value from each tree."""

    bias: float
    weights: list[float] = []  # for each column's value, and then for each column's being above zero
    trees: list[bytes] = []
    workload: Workload | None = None

    def _linear(self, row: Sequence[float]) -> list[float]:
        terms = zip(row, self.weights, self.weights[len(row) :], strict=False)
        return [weight * value + step if value else 0 for value, weight, step in terms]

    def score(self, row: Sequence[float]) -> float:
        total = self.bias + sum(self._linear(row)) + (self.workload.score(row) if self.workload else 0)
        read, size = NODE.unpack_from, NODE.size
        for tree in self.trees:
            at = 0
            column, skip, threshold, value = read(tree)
            while skip:
                at += size if row[column] <= threshold else skip * size
                column, skip, threshold, value = read(tree, at)
            total += value
        return total

    def shares(self, row: Sequence[float]) -> dict[int, float]:
        """What each column adds to the score. In a tree, each step's change goes to the column that decided it."""
        shares = defaultdict(float, enumerate(self._linear(row)))
        parts = [_steps(tree, row) for tree in self.trees] + ([self.workload.shares(row)] if self.workload else [])
        for column, change in chain(*parts):
            shares[column] += change
        return shares


def _steps(tree: bytes, row: Sequence[float]) -> Iterator[tuple[int, float]]:
    at = 0
    column, skip, threshold, value = NODE.unpack_from(tree)
    while skip:
        at += NODE.size * (1 if row[column] <= threshold else skip)
        decided, before = column, value
        column, skip, threshold, value = NODE.unpack_from(tree, at)
        yield decided, value - before


class Chance(Struct, frozen=True):
    """From an ensemble's share of failures to a probability."""

    slope: float
    offset: float

    def of(self, score: float) -> float:
        return sigmoid(self.slope * log_odds(score) + self.offset)


def log_odds(share: float) -> float:
    share = min(max(share, 0), 1)  # a linear part can leave the unit interval
    return math.log((share + 0.01) / (1.01 - share))


class Clock(Struct, frozen=True):
    """From a slowness score to the chance of needing more than some time. The offsets rise, so that chance falls."""

    slope: float
    log_seconds: list[float]
    offsets: list[float]

    def log_odds(self, score: float, seconds: float) -> float:
        return self.slope * score - interpolated(math.log(seconds), self.log_seconds, self.offsets)

    def beyond(self, score: float, seconds: float) -> float:
        return sigmoid(self.log_odds(score, seconds))


class Stage(Struct, frozen=True):
    """What one body of runs says of one reasoner."""

    data: str
    version: str
    columns: list[str]
    timeout: Ensemble  # the logarithm of the seconds
    unexpected: Ensemble  # among the runs that finish
    halt: Ensemble
    clock: Clock
    unexpected_chance: Chance
    halt_chance: Chance
    largest: dict[str, float]  # the greatest value in the data, of some features
    # Some work grows so fast that trees cannot follow it. By feature, a clock that reads the feature's logarithm.
    laws: dict[str, Clock] = {}
    signs: dict[str, float] = {}  # by feature, the chance of a wrong answer wherever the feature is above zero
    overflows: dict[str, float] = {}  # by feature, the value from which the reasoner's stack overflows
    slow_if_inconsistent: float = 1  # the share of the clock's chance that a proven contradiction leaves

    def ensembles(self) -> dict[str, Ensemble]:
        return {"timeout": self.timeout, "unexpected": self.unexpected, "halt": self.halt}


class ReasonerModel(Struct, frozen=True):
    """One reasoner's stages. `runs` also reads the scores of `published`, in three columns after its own."""

    published: Stage
    runs: Stage | None = None
    threshold: float = 0.5  # the chance of failure from which a warning is given


class _FirstStage(Stage, frozen=True):
    """A stage in format 1, which had one law."""

    counting: Clock | None = None

    def upgraded(self) -> Stage:
        fields = {name: getattr(self, name) for name in Stage.__struct_fields__}
        return structs.replace(Stage(**fields), laws={COUNTING: self.counting} if self.counting else {})


class _FirstReasonerModel(Struct):
    published: _FirstStage
    runs: _FirstStage | None = None


class _Header(Struct):
    format: int
    features_version: int


class _File(_Header, omit_defaults=True):
    reasoners: dict[str, bytes]
    threshold: float = 0.5  # format 1 had one for all reasoners


class ForecastModel:
    def __init__(self, path: str | Path | None = None) -> None:
        self._path = path or SHIPPED
        self._parts: dict[str, ReasonerModel] = {}
        try:
            if not S_ISREG(Path(self._path).stat().st_mode):  # a device or a pipe may never end
                raise self._damaged()
            data = Path(self._path).read_bytes()
            header = msgspec.msgpack.decode(data, type=_Header)
            if not (1 <= header.format <= FORMAT and 1 <= header.features_version <= FEATURES_VERSION):
                raise UsageError(
                    f"{self._path} is from another version of ontolint; make it again with `ontolint train forecast`"
                )
            self._file = msgspec.msgpack.decode(data, type=_File)
        except OSError as error:
            raise UsageError(f"cannot read the forecast model {self._path}: {error.strerror}") from error
        except msgspec.DecodeError as error:
            raise self._damaged() from error

    def _damaged(self) -> UsageError:
        return UsageError(f"{self._path} is not a forecast model from `ontolint train forecast`")

    def _decoded(self, packed: bytes) -> ReasonerModel:
        if self._file.format == FORMAT:
            return msgspec.msgpack.decode(packed, type=ReasonerModel)
        first = msgspec.msgpack.decode(packed, type=_FirstReasonerModel)
        return ReasonerModel(first.published.upgraded(), first.runs and first.runs.upgraded(), self._file.threshold)

    def __getitem__(self, reasoner: str) -> ReasonerModel:
        if reasoner not in self._parts:
            try:
                packed = zlib.decompressobj().decompress(self._file.reasoners[reasoner], _LARGEST_PART)
                self._parts[reasoner] = self._decoded(packed)
            except (KeyError, zlib.error, msgspec.DecodeError) as error:
                raise self._damaged() from error
        return self._parts[reasoner]


def encode(reasoners: Mapping[str, ReasonerModel]) -> bytes:
    packed = {name: zlib.compress(msgspec.msgpack.encode(part), 9) for name, part in reasoners.items()}
    return msgspec.msgpack.encode(_File(FORMAT, FEATURES_VERSION, packed))
