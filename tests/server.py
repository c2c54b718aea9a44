"""The real `serve` or `demo` command, on a free loopback port."""

import json
import re
from http.client import HTTPConnection

from benchmarks.pages import page_request
from tests.helpers import start


class Server:
    def __init__(self, *arguments, port=0):
        self.process = start(*arguments, "--port", port, "--no-browser")
        line = self.process.stdout.readline()
        assert "http://" in line, self.process.communicate()
        self.link = line.split()[-1]
        self.port = int(re.search(r":(\d+)/", self.link)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def request(self, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET" if body is None else "POST", path, body, headers)
        reply = connection.getresponse()
        answer = reply.status, reply.read().decode(), reply.headers
        connection.close()
        return answer

    def page(self, address):
        body = json.dumps(page_request(address))
        status, text, _ = self.request(
            "/_dash-update-component", body, Content_Type="application/json"
        )
        assert status == 200
        return text

    def stop(self):
        """What it printed since its first line, and its errors."""
        if self.process.returncode is None:
            self.process.kill()
            self.printed = self.process.stdout.read(), self.process.stderr.read()
            self.process.communicate()
        return self.printed
