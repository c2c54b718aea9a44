"""Opening the dashboard on a phone. Nothing listens on the network until the button is pressed."""

import segno
from dash import Dash, Input, Output, html

from dashboard.components.basics import Node, panel, quiet, region
from dashboard.components.fields import button
from dashboard.pages.shell import Page, add_page
from dashboard.pages.visit import Visit, services

_TITLE = "Open on a phone"


def register(app: Dash) -> None:
    add_page(__name__, "/phone", _page, live=False)

    @app.callback(Output("phone-access", "children"), Input("let-phones-in", "n_clicks"))
    def let_in(_: int) -> Node:
        services().phones.open()
        return _access()


def _page(_: Visit) -> Page:
    return Page(_TITLE, [html.H1(_TITLE), region("phone-access", _access(), "narrow")])


def _access() -> Node:
    link = services().phones.link
    if link is None:
        return panel(
            "Only this computer can reach your games",
            html.P(
                "You can let in phones on the same Wi-Fi, until you stop hanabi-review. They need "
                "a secret link, which you get here as a code to scan. Whoever has that link can "
                "read and change your games, so do this only on a network that you trust."
            ),
            button("Let phones on this network in", "let-phones-in"),
        )
    code = segno.make(link, micro=False).svg_data_uri(scale=7, border=3, light="#fff")
    return panel(
        "Scan this with a phone on the same Wi-Fi",
        html.Img(src=code, alt="The secret link as a QR code", className="qr"),
        html.P(html.Code(link)),
        quiet(
            "Whoever has this link can read and change your games while phones are let in. To "
            "make it useless, stop hanabi-review and run ",
            html.Code("hanabi-review serve --revoke"),
            ". If the phone cannot connect, this computer's firewall may be in the way.",
        ),
    )
