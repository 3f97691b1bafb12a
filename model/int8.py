"""One int8 copy of each weight matrix, which every engine reads.

OpenVINO runs the levels as they are. Quantizing folds other factors into a matrix, by row (batch
norm, layer scale) and by column (SmoothQuant), so torch gets its weights back as
levels × row scales × column scales.
"""

import numpy as np
from numpy.typing import NDArray

from .folder import Tensors

ROWS, COLUMNS = ":rows", ":columns"
TOLERANCE = 0.1


def expand(stored: Tensors) -> Tensors:
    """The stored weights as a torch state."""
    state = {name: tensor for name, tensor in stored.items() if not name.endswith((ROWS, COLUMNS))}
    for name, levels in state.items():
        if levels.dtype == np.int8:
            scales = np.outer(stored[name + ROWS], stored[name + COLUMNS]).reshape(levels.shape)
            state[name] = scales * levels
    return state


def express(name: str, weight: NDArray[np.float32], levels: NDArray[np.int8]) -> Tensors | None:
    """The tensors that store `weight` through `levels`, or None if they quantize another matrix."""
    if weight.shape != levels.shape:
        return None
    target = weight.reshape(len(weight), -1).astype(np.float32)
    grid = levels.reshape(target.shape).astype(np.float32)
    # Scales keep each row's signs or flip them all, so a few rows turn most strangers away.
    if np.abs(np.sign(target[:64] * grid[:64]).mean(1)).mean() < 0.3:
        return None
    products, squares = target * grid, grid * grid
    columns: NDArray[np.floating] = np.ones(target.shape[1], np.float32)
    for _ in range(20):  # Alternating least squares.
        rows = products @ columns / np.maximum(squares @ columns**2, 1e-30)
        columns = rows @ products / np.maximum(rows**2 @ squares, 1e-30)
    error = np.linalg.norm(np.outer(rows, columns) * grid - target)
    if not error <= TOLERANCE * np.linalg.norm(target):
        return None
    return {name: levels, name + ROWS: rows, name + COLUMNS: columns}
