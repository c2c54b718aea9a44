"""Any other address."""

from dash import Dash

from dashboard.pages.shell import add_page, refusal


def register(_: Dash) -> None:
    # Dash knows this page by its name.
    add_page(
        "not_found_404", "/404", lambda _: refusal("There is no page at this address."), live=False
    )
