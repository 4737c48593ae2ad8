"""The arithmetic of monitors, scales and clocks, for desktops that the tests do not have."""

import sys
from types import SimpleNamespace

import pytest

from gpu_puzzles.app.window import monitors, systems
from gpu_puzzles.app.window.event_clock import EventClock
from gpu_puzzles.app.window.placement import Placement


def monitor(x, width, height, hz):
    mode = SimpleNamespace(rate=hz)
    return SimpleNamespace(x=x, y=0, width=width, height=height, get_mode=lambda: mode)


FULL_HD = monitor(0, 1920, 1080, 60)


@pytest.mark.parametrize(
    ("asked", "scale", "size"),
    [
        (None, 1.0, (1280, 720)),
        (None, 1.5, (1088, 612)),
        ((1920, 1080), 1.0, (1920, 1080)),
        ((1080, 1920), 1.0, (608, 1080)),
        ((1920, 1080), 2.0, (960, 540)),
    ],
)
def test_a_window_fits_its_monitor(asked, scale, size):
    assert monitors.fitted_size(asked, FULL_HD, scale) == size


def test_the_refresh_rate_is_that_of_the_monitor_under_the_window():
    screens = [FULL_HD, monitor(1920, 2560, 1440, 143.9), monitor(-800, 800, 600, 1)]
    window = SimpleNamespace(
        display=SimpleNamespace(get_screens=lambda: screens),
        fullscreen=False,
        get_framebuffer_size=lambda: (600, 400),
    )
    placement = Placement(window, systems.X11())
    for left, hz in ((100, 60), (1700, 143.9), (9000, 143.9), (-700, None), (1500, 60)):
        window.get_location, placement.moved = lambda left=left: (left, 50), True
        placement.follow(False, 0)
        assert placement.refresh_hz == hz
    screens[:] = [monitor(0, 1920, 1080, 120)]
    placement.look_again()
    placement.follow(False, 0)
    assert placement.refresh_hz == 120


@pytest.mark.parametrize(
    ("system", "moved", "dragged"),
    [(systems.X11, 10, 10), (systems.MacOS, 20, 10), (systems.Windows, 20, 40)],
)
def test_a_captured_pointer_goes_as_far_with_a_button_down(system, moved, dragged):
    """These are what pyglet reports for 10 logical pixels at a scale of 2."""
    travel = system().captured_travel
    assert travel(moved, 2.0, dragging=False) == travel(dragged, 2.0, dragging=True) == 10


@pytest.mark.parametrize("kiosk", [False, True])
def test_cmd_q_asks_the_application_and_never_lets_cocoa_end_the_process(rig, monkeypatch, kiosk):
    methods = {}
    delegate = SimpleNamespace(method=lambda _: lambda f: methods.update({f.__name__: f}))
    cocoa = SimpleNamespace(_AppDelegate_Implementation=SimpleNamespace(_AppDelegate=delegate))
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa)
    rig.kiosk = kiosk
    systems.MacOS().attach(None, lambda: rig.perform("quit"), rig.end, rig.close)
    assert methods["applicationShouldTerminate_"](None, None) == 0
    assert rig.closing != kiosk


def test_events_that_arrive_together_get_their_own_times():
    clock = EventClock()
    assert clock.time_of(stamp=500.0, now=10.0) == 10.0
    times = [clock.time_of(stamp, now=10.14) for stamp in (500.1, 500.12, 500.135)]
    assert times == pytest.approx([10.1, 10.12, 10.135])


@pytest.mark.parametrize("stamp", [0.2, 9000.0])
def test_a_clock_that_wraps_or_leaps_dates_no_event_far_off(stamp):
    clock = EventClock()
    clock.time_of(500.0, 10.0)
    assert [clock.time_of(stamp + n, 11.0 + n) for n in (0, 1)] == pytest.approx([11.0, 12.0])
