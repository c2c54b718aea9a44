"""A worker's job that never ends when it is given a long time."""

import threading

from analyzer.pipeline.jobs import analyse_jobs

AN_HOUR = 3600


def endless_retry(jobs, conventions, effort):
    if effort.seconds == AN_HOUR:
        threading.Event().wait()
    return analyse_jobs(jobs, conventions, effort)
