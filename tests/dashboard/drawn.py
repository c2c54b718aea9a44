"""A page as the server draws it, for tests that need no browser."""

from benchmarks.pages import page_request


class Drawn:
    def __init__(self, node):
        self.node = node
        self.props = node.get("props", {}) if isinstance(node, dict) else {}

    @property
    def children(self):
        inside = self.node if isinstance(self.node, list) else self.props.get("children")
        nodes = inside if isinstance(inside, list) else [inside]
        return [Drawn(node) for node in nodes if node is not None]

    @property
    def text(self):
        if isinstance(self.node, dict | list):
            return "".join(child.text for child in self.children)
        return str(self.node)

    def all(self, name):
        """Its parts of that type, id or class."""
        kind = self.node.get("type") if isinstance(self.node, dict) else None
        is_it = name in (kind, self.props.get("id"), *self.props.get("className", "").split())
        inner = [part for child in self.children for part in child.all(name)]
        return [self, *inner] if is_it else inner

    def one(self, name):
        (part,) = self.all(name)
        return part

    def rows(self):
        return [row.children for row in self.one("Tbody").children]

    def stats(self):
        return {label.text: value.text for value, label in (s.children for s in self.all("stat"))}


def draw(client, address):
    reply = client.post("/_dash-update-component", json=page_request(address))
    return Drawn(reply.json["response"]["_pages_content"]["children"])
