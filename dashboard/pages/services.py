"""What the pages work with. It lives as long as the server does."""

from flask import Flask, current_app

from analyzer.pipeline.queue import AnalysisQueue
from analyzer.pipeline.uploads import Uploads
from analyzer.store.database import Database


class Services:
    def __init__(self, database: Database, demo: bool = False) -> None:
        self.database, self.demo = database, demo
        self.queue = AnalysisQueue(database)  # it works only while it is held open
        self.uploads = Uploads(database, self.queue)

    def attach(self, server: Flask) -> None:
        server.extensions[__name__] = self


def services() -> Services:
    attached: Services = current_app.extensions[__name__]
    return attached


def database() -> Database:
    return services().database
