"""Drawing a raster of decision regions as outlined shapes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worksheets.pdf.boxes import path, rectangle
from worksheets.pdf.symbols import BLANK_REGION, patterned

_TOLERANCE = 0.8  # in cells: enough to take the steps out of a slanted border
_RIM = 3  # cells by which shapes run past the frame, so that no outline shows along it


def regions(raster: Sequence[bytes], width: float, height: float) -> tuple[str, str]:
    """Each class's area filled with its pattern, and the lines where classes meet."""
    from contourpy import contour_generator

    cells = np.frombuffer(b"".join(raster), dtype=np.int8).reshape(len(raster), -1)
    scale = (width / cells.shape[1], height / cells.shape[0])
    fills = borders = ""
    for region in sorted(set(np.unique(cells).tolist()) - {BLANK_REGION}):
        inside = np.pad(np.pad(cells == region, _RIM, "edge"), 1)
        rings: Any = contour_generator(z=inside, line_type="Separate").lines(0.5)
        corners = ((ring[_corners(ring)] - _RIM - 0.5) * scale for ring in rings)
        outline = "".join(path(ring.tolist()) + "h " for ring in corners)
        fills += patterned(outline, region, 0, 0, width, height)
        borders += outline
    frame = f"{rectangle(0, 0, width, height)}W n"
    return f"q {frame} {fills}Q\n", f"q {frame} 0.7 w 1 j {borders}S Q\n" if borders else ""


def _corners(ring: NDArray[np.float64]) -> list[int]:
    """The points to keep of a closed line, by Douglas and Peucker's rule."""
    points = ring[:, 0] + 1j * ring[:, 1]
    last = len(points) - 1
    farthest = int(np.abs(points - points[0]).argmax())
    kept, stretches = [0], [(farthest, last), (0, farthest)]
    while stretches:
        start, end = stretches.pop()
        chord = points[end] - points[start]
        offsets = np.abs(((points[start:end] - points[start]) * chord.conjugate()).imag)
        worst = int(offsets.argmax())
        if offsets[worst] > _TOLERANCE * abs(chord):
            stretches += [(start + worst, end), (start, start + worst)]
        else:
            kept.append(end)
    return kept if len(kept) > 3 else list(range(last))
