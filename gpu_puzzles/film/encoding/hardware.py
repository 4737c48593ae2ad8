"""Chooses a video encoder. One on the graphics card is trusted only once it has encoded."""

from fractions import Fraction
from functools import cache

from gpu_puzzles.base.errors import RefusalError, WrongCallError, quoted
from gpu_puzzles.base.values import suggestion
from gpu_puzzles.film.encoding import formats
from gpu_puzzles.film.encoding.encoder_check import check_encoding

AUTO, SOFTWARE = "auto", "software"


def chosen_hardware(asked: str, suffix: str, size: tuple[int, int], fps: Fraction) -> str | None:
    """None stands for the format's own encoder."""
    form, asked = formats.MOVING[suffix], asked.strip().lower()
    if asked in (SOFTWARE, form.video_codec):
        return None
    if asked == AUTO:
        return next((name for name in form.hardware if not _fault(name, suffix, size, fps)), None)
    if asked not in form.hardware:
        hint = suggestion(asked, (AUTO, SOFTWARE, form.video_codec, *form.hardware))
        raise WrongCallError(f"--encoder: a {suffix} file has no encoder {quoted(asked)}; {hint}")
    if fault := _fault(asked, suffix, size, fps):
        raise RefusalError(f"{asked} does not work here ({fault}); use --encoder {AUTO}")
    return asked


@cache
def _fault(name: str, suffix: str, size: tuple[int, int], fps: Fraction) -> str | None:
    """At the film's own size and rate, since each card has its limits."""
    try:
        check_encoding(formats.MOVING[suffix].on_hardware(name), size, fps)
    except OSError as error:
        return f"its card or driver is missing, or refuses this size: {error.strerror}"
    except Exception as error:  # PyAV lacks it, or its driver fails in some way of its own
        return str(error) if str(error) != name else "this PyAV was built without it"
    return None
