from tests.benchmarks.harness import frame_rate, window_on


def run():
    with window_on("classifier") as window:
        yield frame_rate("Playing", window)
    with window_on("classifier", points=100_000) as window:
        yield frame_rate("100,000 points", window)
    with window_on("classifier", steps=100_000) as window:
        yield frame_rate("After 100,000 steps", window)
