"""Vectors of PAIRS 16-bit integers as values in compiled code, which keeps them in the processor's vector registers.

Numba widens all arithmetic to 64 bits, and loops over 16-bit arrays ran several times slower. These operations are
LLVM's vector instructions, which suit any processor.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.extending import intrinsic, models, register_model

from crownhead.engine.weights import HIDDEN, PAIRS

_SHORTS, _INTS = ir.VectorType(ir.IntType(16), PAIRS), ir.VectorType(ir.IntType(32), PAIRS)
_UNITS, _WIDE = ir.VectorType(ir.IntType(32), HIDDEN), ir.VectorType(ir.IntType(64), HIDDEN)
_FEATURES = cpu_target.target_context.codegen().magic_tuple()[2].split(",")
_MULTIPLY_ADDS = {"+avx512bw": ("llvm.x86.avx512.pmaddw.d.512", 32), "+avx2": ("llvm.x86.avx2.pmadd.wd", 16)}
_MULTIPLY_ADD = next((found for feature, found in _MULTIPLY_ADDS.items() if feature in _FEATURES), None)
"""This processor's instruction that multiplies lanes and adds them in pairs, with its number of lanes."""


class _VectorType(types.Type):  # type: ignore[misc]
    pass


register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _SHORTS))
_VECTOR, _ROW, _NUMBERS = _VectorType("Vector"), types.int16[::1], types.int32[::1]


def _instruction(signature: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Makes a compiled operation of a function that writes it with an LLVM builder."""

    def decorate(emit: Callable[..., Any]) -> Callable[..., Any]:
        typed = signature, lambda _context, builder, _signature, arguments: emit(builder, *arguments)
        typers = {2: lambda _, a, b: typed, 3: lambda _, a, b, c: typed, 4: lambda _, a, b, c, d: typed}
        operation: Callable[..., Any] = intrinsic(typers[len(signature.args)])
        return operation

    return decorate


def _pointer(builder: Any, row: Any, start: Any = None, kind: Any = _SHORTS) -> Any:
    data = builder.extract_value(row, 4)  # After the memory record, the parent, the length and the item size.
    return builder.bitcast(builder.gep(data, [start]) if start else data, kind.as_pointer())


def _splat(builder: Any, number: Any) -> Any:
    lane = builder.insert_element(_SHORTS(None), builder.trunc(number, _SHORTS.element), _INTS.element(0))
    return builder.shuffle_vector(lane, lane, _INTS(None))


@_instruction(_VECTOR(_ROW, types.int64))
def load(builder: Any, row: Any, start: Any) -> Any:
    return builder.load(_pointer(builder, row, start), align=2)


@_instruction(types.void(_ROW, types.int64, _VECTOR))
def store(builder: Any, row: Any, start: Any, vector: Any) -> None:
    builder.store(vector, _pointer(builder, row, start), align=2)


@_instruction(_VECTOR(_VECTOR, _VECTOR, types.int64))
def add_multiple(builder: Any, total: Any, vector: Any, factor: Any) -> Any:
    return builder.add(total, builder.mul(vector, _splat(builder, factor)))


@_instruction(_VECTOR(_VECTOR, _VECTOR))
def multiply(builder: Any, left: Any, right: Any) -> Any:
    return builder.mul(left, right)


@_instruction(_VECTOR(_VECTOR, types.int64))
def clip(builder: Any, vector: Any, highest: Any) -> Any:
    """To the range from 0 to ``highest``."""
    floor, ceiling = _SHORTS(None), _splat(builder, highest)
    raised = builder.select(builder.icmp_signed(">", vector, floor), vector, floor)
    return builder.select(builder.icmp_signed("<", raised, ceiling), raised, ceiling)


@_instruction(types.int64(_VECTOR, types.int16[:, ::1], _NUMBERS, _NUMBERS))
def rectified_sum(builder: Any, vector: Any, rows: Any, biases: Any, factors: Any) -> Any:
    """Each of HIDDEN rows is multiplied by the vector and added to its bias. Those above 0 count by their factors."""
    starts = (_WIDE.element(unit * PAIRS) for unit in range(HIDDEN))
    terms = [_terms(builder, vector, builder.load(_pointer(builder, rows, start), align=2)) for start in starts]
    # Adding up all the rows' terms together takes a quarter of the instructions that one row at a time would.
    while len(terms) * terms[0].type.count > HIDDEN:
        terms = _folded(builder, terms)
    sums = _lanes(builder, terms[0], terms[-1], range(HIDDEN))
    biases, factors = (builder.load(_pointer(builder, row, kind=_UNITS), align=4) for row in (biases, factors))
    sums = builder.add(sums, biases)
    active = builder.select(builder.icmp_signed(">", sums, _UNITS(None)), sums, _UNITS(None))
    products = builder.mul(builder.sext(active, _WIDE), builder.sext(factors, _WIDE))
    return _call(builder, f"llvm.vector.reduce.add.v{HIDDEN}i64", _WIDE.element, products)


def _terms(builder: Any, left: Any, right: Any) -> Any:
    """Numbers whose sum is the dot product."""
    if not _MULTIPLY_ADD:
        return builder.mul(builder.sext(left, _INTS), builder.sext(right, _INTS))
    # LLVM does not find this instruction by itself, and it is four times as fast.
    name, lanes = _MULTIPLY_ADD
    parts = [range(start, start + lanes) for start in range(0, PAIRS, lanes)]
    pairs = [(_lanes(builder, left, left, part), _lanes(builder, right, right, part)) for part in parts]
    return reduce(builder.add, [_call(builder, name, ir.VectorType(_INTS.element, lanes // 2), *two) for two in pairs])


def _folded(builder: Any, vectors: list[Any]) -> list[Any]:
    """The sums of neighbouring lanes, in order: half as many vectors, or one of half the length."""
    end = vectors[0].type.count * min(len(vectors), 2)
    pairs = zip(vectors[::2], vectors[1::2] or vectors, strict=True)
    return [builder.add(*(_lanes(builder, *pair, range(start, end, 2)) for start in (0, 1))) for pair in pairs]


def _lanes(builder: Any, first: Any, second: Any, lanes: range) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(_INTS.element, len(lanes))(list(lanes)))


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)
