"""A person's own music, from any sound file that FFmpeg reads."""

from pathlib import Path

import numpy as np

from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave
from gpu_puzzles.base.errors import RefusalError, unreadable
from gpu_puzzles.film.encoding.formats import require_codecs

_TRIAL_SECONDS = 0.1


def check_music(path: Path) -> None:
    load_music(path, _TRIAL_SECONDS)


def load_music(path: Path, seconds: float) -> Wave:
    """Stereo samples, for about this long if the file lasts."""
    require_codecs([])
    import av

    parts: list[Wave] = []
    resampler, count = av.AudioResampler("flt", "stereo", SAMPLE_RATE), 0
    try:
        # With no protocol allowed, a playlist cannot have other files or addresses opened.
        with (
            path.open("rb") as file,
            av.open(file, "r", container_options={"protocol_whitelist": "none"}) as music,
        ):
            for frame in music.decode(audio=0) if music.streams.audio else ():
                frame.pts = None  # so that the resampler pads no gap
                for converted in resampler.resample(frame):
                    parts.append(np.asarray(converted.to_ndarray(), np.float32).reshape(-1, 2))
                    count += converted.samples
                if count >= seconds * SAMPLE_RATE:
                    break
    except (av.FFmpegError, ValueError) as error:
        raise RefusalError(f"{path}: this is not a sound file, or it is damaged") from error
    except OSError as error:
        raise unreadable(path, error) from error
    if not parts:
        raise RefusalError(f"{path}: it has no sound")
    finite: Wave = np.nan_to_num(np.concatenate(parts), posinf=0.0, neginf=0.0)
    return finite
