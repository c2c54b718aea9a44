"""A stand-in for a pool of workers, so that what a test patches holds for their work too."""

from analyzer.pipeline.workers import ThisProcess


class InThread(ThisProcess):
    def __init__(self, *_, **__):
        pass

    def close(self):
        pass
