"""Lengths of time, as people read them."""

_ROUNDING_HUNDREDTHS = 1e-4  # keeps a whole hundredth on paper from rounding down


def clock_text(seconds: float, hundredths: bool = False) -> str:
    """Such as 2:05, 2:05.50 or 1:02:05. It never rounds up."""
    whole, fraction = divmod(int(seconds * 100 + _ROUNDING_HUNDREDTHS), 100)
    hours, minutes = divmod(whole // 60, 60)
    text = f"{hours}:{minutes:02}" if hours else str(minutes)
    return f"{text}:{whole % 60:02}" + (f".{fraction:02}" if hundredths else "")
