from gpu_puzzles.base.worker import Worker


def test_a_worker_that_is_killed_as_it_starts_is_noticed_and_replaced():
    worker = Worker()
    try:
        job = worker.call(len, bytes(1_000_000))  # more than a pipe holds
        worker.process.kill()
        while not job.done:
            worker.poll(patience=None)
        assert job.failure == "the bot's process stopped"
        job = worker.call(len, bytes(1_000_000))
        while not job.done:
            worker.poll(patience=None)
        assert [*job.results] == [1_000_000]
    finally:
        worker.close()
