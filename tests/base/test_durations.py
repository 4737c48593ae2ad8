from gpu_puzzles.base.durations import clock_text


def test_the_clock_reads_like_a_clock():
    assert [clock_text(59.999), clock_text(3725.5, True)] == ["0:59", "1:02:05.50"]
