"""A model as data, and the ways to move, mark and join models."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.gfx.transform import Transform

Floats = NDArray[np.float64]

LAYOUT = ("3f 3f 4f", ["in_vertex", "in_normal", "in_detail"])
U, V, PART, OCCLUSION = range(4)  # the columns of `detail`


@dataclass(frozen=True, eq=False)
class Model:
    positions: Floats
    normals: Floats
    detail: Floats  # for its material: two coordinates, a part's number, and the sky that it sees
    triangles: NDArray[np.int64]  # anticlockwise from outside

    @classmethod
    def smooth(cls, positions: ArrayLike, triangles: ArrayLike, uv: ArrayLike = 0.0) -> "Model":
        """Each vertex takes the mean normal of its triangles."""
        points, corners = np.asarray(positions, float), np.asarray(triangles, np.int64)
        a, b, c = points[corners.T]
        normals, detail = np.zeros_like(points), np.zeros((len(points), 4))
        np.add.at(normals, corners, np.cross(b - a, c - a)[:, None])
        detail[:, :PART], detail[:, OCCLUSION] = uv, 1.0
        return cls(points, unit(normals), detail, corners)

    def faceted(self) -> "Model":
        """With every triangle flat."""
        order = self.triangles.ravel()
        flat = Model.smooth(self.positions[order], np.arange(len(order)).reshape(-1, 3))
        return replace(flat, detail=self.detail[order])

    def moved(
        self,
        to: Point = (0.0, 0.0, 0.0),
        scale: float | Point = 1.0,
        yaw: float = 0.0,
        pitch: float = 0.0,
        roll: float = 0.0,
    ) -> "Model":
        """Scaled, then turned as a `Transform` turns, in degrees, and then moved."""
        turn = Transform(yaw=yaw, pitch=pitch, roll=roll).direction_from_board
        axes = np.array([turn((1, 0, 0)), turn((0, 1, 0)), turn((0, 0, 1))])
        positions, normals = (self.positions * scale) @ axes + to, (self.normals / scale) @ axes
        return replace(self, positions=positions, normals=unit(normals))

    def warped(self, warp: Callable[[Floats], Floats]) -> "Model":
        """With new positions from the old, and normals to match."""
        bent = Model.smooth(warp(self.positions), self.triangles)
        return replace(bent, detail=self.detail)

    def marked(self, column: int, values: ArrayLike) -> "Model":
        detail = self.detail.copy()
        detail[:, column] = values
        return replace(self, detail=detail)

    def part(self, number: float) -> "Model":
        return self.marked(PART, number)

    def buffers(self) -> tuple[bytes, bytes]:
        """Vertices as LAYOUT has them, and 32-bit indices."""
        vertices = np.hstack((self.positions, self.normals, self.detail))
        return vertices.astype("f4").tobytes(), self.triangles.astype("u4").tobytes()


def joined(models: Iterable[Model]) -> Model:
    parts = list(models)
    starts = np.cumsum([0, *(len(one.positions) for one in parts[:-1])])
    return Model(
        np.vstack([one.positions for one in parts]),
        np.vstack([one.normals for one in parts]),
        np.vstack([one.detail for one in parts]),
        np.vstack([one.triangles + start for one, start in zip(parts, starts, strict=True)]),
    )


def unit(vectors: Floats) -> Floats:
    """One of no length points up, so that no shader meets a NaN."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.where(lengths > 1e-12, vectors / np.maximum(lengths, 1e-12), (0.0, 1.0, 0.0))
