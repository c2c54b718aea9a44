"""What a page is asked for. The address holds every choice, so links and the back button work."""

from dataclasses import dataclass

from analyzer.store.database import Database
from analyzer.store.queries import Filter
from dashboard.ui import Node, select


@dataclass(frozen=True)
class Visit:
    database: Database
    subject: str  # the rest of the path, such as a game's id
    query: dict[str, str]
    demo: bool = False

    def number(self, name: str) -> int | None:
        text = self.query.get(name, "")
        return int(text) if text.isdecimal() and len(text) < 9 else None

    def rules_filter(self) -> Filter:
        return Filter(variant=self.query.get("variant"), player_count=self.number("seats"))

    def rules_fields(self, variants: list[str]) -> list[Node]:
        counts = {"": "Any"} | {str(seats): f"{seats} players" for seats in range(2, 7)}
        return [
            select("Variant", "variant", any_of(variants), self.query.get("variant")),
            select("Table size", "seats", counts, self.query.get("seats")),
        ]


def any_of(choices: list[str]) -> dict[str, str]:
    return {"": "Any"} | {choice: choice for choice in choices}
