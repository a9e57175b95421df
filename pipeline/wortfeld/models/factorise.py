"""From counts to dense vectors: smoothed PPMI, then a truncated SVD."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from itertools import chain

import numpy as np
from scipy import linalg, sparse

from wortfeld.models.vectors import in_use, unit

SEED = 0
CONTEXT_SMOOTHING = 0.75
SINGULAR_VALUE_POWER = 0.25


def ppmi(counts: sparse.csr_array, context_frequencies: np.ndarray) -> sparse.csr_array:
    """Rows of length 1. A cell is damped by f / (f + 1), since a single meeting proves little."""
    chance = context_frequencies.astype(np.float64) ** CONTEXT_SMOOTHING
    chance = (chance / chance.sum()).astype(np.float32)
    lengths = np.diff(counts.indptr)
    expected = np.repeat(counts.sum(axis=1), lengths) * chance[counts.indices]
    counts.data = np.maximum(np.log(counts.data / expected), 0) * counts.data / (counts.data + 1)
    norms = np.sqrt(counts.power(2).sum(axis=1))
    counts.data /= np.repeat(np.maximum(norms, 1e-9), lengths)
    counts.eliminate_zeros()
    return counts


def factorise(
    blocks: Iterator[sparse.csr_array],
    basis_rows: int,
    dimensions: int,
    pool: Executor,
    advance: Callable[[float], None],
) -> np.ndarray:
    """Unit vectors for all rows, on axes found from the first `basis_rows` by randomised SVD.

    The other rows are only projected, a block at a time, so they are never in memory together.
    """
    basis = [next(blocks)]
    while sum(block.shape[0] for block in basis) < basis_rows:
        basis.append(next(blocks))

    def in_slices(work: Callable[[np.ndarray], np.ndarray], dense: np.ndarray) -> np.ndarray:
        """Narrow slices fit the cache, and give the same sums on any number of threads."""
        slices = (dense[:, start : start + 32].copy() for start in range(0, dense.shape[1], 32))
        return np.hstack(list(pool.map(work, slices)))

    def through_basis(axes: np.ndarray) -> np.ndarray:
        return np.sum([block.T @ (block @ axes) for block in basis], axis=0)  # type: ignore[no-any-return]

    contexts = basis[0].shape[1]
    axes = np.random.default_rng(SEED).standard_normal(
        (contexts, min(dimensions + 48, contexts)), np.float32
    )
    for _ in range(2):
        axes = linalg.qr(in_slices(through_basis, axes), mode="economic")[0]
        advance(1)
    images = in_slices(through_basis, axes)
    # Nyström's step: one more product gives the eigenvectors of the basis's Gram matrix.
    values, rotation = np.linalg.eigh((axes.T @ images).astype(np.float64))
    sound = values > max(values[-1], 1e-9) * 1e-5
    factor = images @ (rotation[:, sound] / np.sqrt(values[sound])).astype(np.float32)
    squares, rotation = np.linalg.eigh((factor.T @ factor).astype(np.float64))
    scaling = rotation * squares ** ((SINGULAR_VALUE_POWER - 2) / 2)
    projection = np.zeros((contexts, dimensions), np.float32)
    kept = min(in_use(dimensions, basis_rows), sound.sum())
    projection[:, :kept] = (factor @ scaling.astype(np.float32))[:, ::-1][:, :kept]
    advance(1)

    vectors = np.vstack(
        [unit(in_slices(block.__matmul__, projection)) for block in chain(basis, blocks)]
    )
    is_seen = vectors.any(axis=1, keepdims=True)
    vectors -= vectors[:basis_rows].mean(axis=0) * is_seen
    return unit(vectors)
