"""What a page is asked for, and the services that it answers with."""

import datetime
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from dash import html
from flask import Flask, current_app

from analyzer.pipeline.queue import AnalysisQueue
from analyzer.pipeline.uploads import Uploads
from analyzer.store.database import Database
from dashboard.components.addresses import address
from dashboard.components.basics import Node, link_button, quiet
from schemas import HanabiError


class PhoneAccess(Protocol):
    link: str | None  # with its secret, once phones are let in

    def open(self) -> None: ...


class Services:
    phones: PhoneAccess  # the app gives it, once there is one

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


@dataclass(frozen=True)
class Visit:
    query: dict[str, str]

    @property
    def subject(self) -> str:
        """The variable part of the path: a game's id, or a recording's."""
        return self.query["subject"]

    def text(self, name: str) -> str | None:
        return self.query.get(name) or None

    def number(self, name: str) -> int | None:
        text = self.query.get(name, "")
        return int(text) if text.isdecimal() and len(text) < 9 else None

    def day(self, name: str) -> datetime.date | None:
        text = self.text(name)
        try:
            return datetime.date.fromisoformat(text) if text else None
        except ValueError:
            raise HanabiError(f"“{text}” is not a date; write it like 2026-03-27") from None

    def address(self, path: str, /, **changes: object) -> str:
        return address(path, **self.query | changes)

    def paging(self, rows: int, size: int) -> "Paging":
        pages = max(1, -(-rows // size))
        return Paging(self, min(self.number("page") or 1, pages), pages, size)


class Paging(NamedTuple):
    visit: Visit
    page: int  # from 1
    pages: int
    size: int

    @property
    def skipped(self) -> int:
        return (self.page - 1) * self.size

    def links(self, path: str) -> Node:
        def link(label: str, to: int) -> Node:
            href = self.visit.address(path, page=to)
            return link_button(label, href) if 1 <= to <= self.pages else None

        parts = [
            link("← Previous", self.page - 1),
            quiet(f"Page {self.page:,} of {self.pages:,}"),
            link("Next →", self.page + 1),
        ]
        return html.Div(parts, className="tools pager") if self.pages > 1 else None
