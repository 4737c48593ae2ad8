"""The loudness and presence of recordings, as decoded from their files.

uv run gpu-puzzles record bricks --seed 1 --duration 30 -o bricks.mp4
uv run python -m benchmarks.sound_levels bricks.mp4
"""

import av
import click
import numpy as np

from gpu_puzzles.audio.loudness import loudness
from tests.audio.meters import SMALL_SPEAKER_HZ, share_above, small_speaker_loss, true_peak_db


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False))
def main(paths: tuple[str, ...]) -> None:
    for path in paths:
        with av.open(path) as file:
            stereo = np.concatenate([frame.to_ndarray().T for frame in file.decode(audio=0)])
        print(
            f"{path}: {loudness(stereo):.1f} LUFS, true peak {true_peak_db(stereo):.1f} dB, "
            f"{small_speaker_loss(stereo):.1f} LU lost under {SMALL_SPEAKER_HZ} Hz, "
            f"{share_above(1000, stereo):.0%} of the energy above 1 kHz"
        )


if __name__ == "__main__":
    main()
