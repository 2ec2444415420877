"""rforest's C API over ctypes: owned handles, and errors as exceptions."""

import ctypes
import functools
import json
from collections.abc import Sequence
from ctypes import byref, c_char_p, c_size_t, c_void_p
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse

from bench.data.dataset import Array, Dataset
from bench.job import Settings
from bench.places import LIBRARY

TYPES = {"float64": 1, "float32": 2}
ROW_MAJOR, COLUMN_MAJOR = 1, 2
VALUES = 1

# Every other function used here returns an error.
RESULT_TYPES = {
    "version": c_char_p,
    "error_message": c_char_p,
    "table_column_name": c_char_p,
    "table_level": c_char_p,
    "table_n_levels": c_size_t,
    "table_n_rows": c_size_t,
    "table_n_columns": c_size_t,
    "bytes_data": c_void_p,
    "bytes_size": c_size_t,
    "free": None,
    "error_free": None,
    "table_free": None,
    "bytes_free": None,
}


class RforestError(Exception):
    pass


@functools.cache
def function(name: str) -> Any:  # noqa: ANN401
    """rf_NAME. Sizes must be passed as c_size_t, and arrays through `address`."""
    found = getattr(ctypes.CDLL(str(LIBRARY)), "rf_" + name)
    found.restype = RESULT_TYPES.get(name, c_void_p)
    return found


def call(name: str, *arguments: object) -> None:
    if error := function(name)(*arguments):
        message = function("error_message")(c_void_p(error)).decode()
        function("error_free")(c_void_p(error))
        raise RforestError(f"rf_{name}: {message}")


def limit_to_avx2() -> None:
    """Calls hwy::DisableTargets in rforest's Highway. Better targets have lower bits."""
    avx2 = 1 << 9
    ctypes.CDLL(str(LIBRARY))["_ZN3hwy14DisableTargetsEl"](ctypes.c_int64(avx2 - 1))


def address(array: Array) -> c_void_p:
    return c_void_p(array.ctypes.data)


def strings(texts: Sequence[str]) -> ctypes.Array[c_char_p]:
    return (c_char_p * len(texts))(*(text.encode() for text in texts))


class Handle:
    """Owns what the named function gives through its last argument."""

    free: ClassVar[str]

    def __init__(self, name: str, *arguments: object) -> None:
        self._free = function(self.free)
        self._as_parameter_ = c_void_p()
        call(name, *arguments, byref(self._as_parameter_))

    def __del__(self) -> None:
        self._free(self._as_parameter_)


class Bytes(Handle):
    free = "bytes_free"

    def copy(self) -> bytes:
        return ctypes.string_at(function("bytes_data")(self), function("bytes_size")(self))


class Table(Handle):
    free = "table_free"

    def shape(self) -> tuple[int, int]:
        return function("table_n_rows")(self), function("table_n_columns")(self)

    def copy(self) -> Array:
        cells = np.empty(self.shape(), order="F")
        call("table_copy", self, COLUMN_MAJOR, address(cells), c_size_t(cells.size))
        return cells

    def columns(self) -> dict[str, Array]:
        name = function("table_column_name")
        return {name(self, c_size_t(i)).decode(): cells for i, cells in enumerate(self.copy().T)}

    def levels(self, column: int) -> list[str]:
        at, level = c_size_t(column), function("table_level")
        n_levels = function("table_n_levels")(self, at)
        return [level(self, at, c_size_t(i)).decode() for i in range(n_levels)]


class Forest(Handle):
    free = "free"

    @classmethod
    def create(cls, task: str, settings: Settings) -> Self:
        forest = cls("create", task.encode())
        for name, value in settings.items():
            text = value if isinstance(value, str) else json.dumps(value)
            call("set_param", forest, name.encode(), text.encode())
        return forest


class HostRows:
    """A dataset as a host program would hold it. Tables borrow from it, so it must outlive them."""

    def __init__(self, data: Dataset) -> None:
        self.data = data
        self.targets = np.ascontiguousarray(data.y, dtype=np.float64)
        self.numbers = (
            data.x if sparse.issparse(data.x) else np.ascontiguousarray(data.x[:, : data.n_numeric])
        )
        categorical = range(data.n_numeric, data.n_features)
        self.codes = [data.x[:, column].astype(np.int32) for column in categorical]
        self.levels = [strings([str(level) for level in range(n)]) for n in data.n_levels]

    def x(self) -> Table:
        table = self._table_of(self.numbers)
        for codes, levels in zip(self.codes, self.levels, strict=True):
            n_levels = c_size_t(len(levels))
            call("table_add_categorical", table, None, address(codes), levels, n_levels)
        if self.data.weights is not None:
            call("table_set_weights", table, address(self.data.weights))
        if self.data.groups is not None:
            call("table_set_groups", table, address(self.data.groups))
        return table

    def y(self) -> Table | None:
        return None if self.data.task == "unsupervised" else self._table_of(self.targets)

    @staticmethod
    def _table_of(matrix: Array | sparse.csr_array) -> Table:
        n_rows, n_columns = matrix.shape
        table = Table("table_create", c_size_t(n_rows))
        form = c_size_t(n_columns), TYPES[matrix.dtype.name], ROW_MAJOR
        if not isinstance(matrix, np.ndarray):
            indices = matrix.indices.astype(np.int32, copy=False)
            arrays = matrix.indptr.astype(np.int64), indices, matrix.data
            call("table_add_sparse", table, None, *form, *map(address, arrays))
        elif n_columns > 0:
            call("table_add_matrix", table, None, *form, address(matrix))
        return table
