"""The real `serve` or `demo` command, on a free loopback port."""

import json
import re
from http.client import HTTPConnection

from benchmarks.pages import page_request
from tests.helpers import start, wait_for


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

    def post(self, body, **headers):
        return self.request(
            "/_dash-update-component", json.dumps(body), Content_Type="application/json", **headers
        )

    def page(self, address):
        status, text, _ = self.post(page_request(address))
        assert status == 200
        return text

    def callback_request(self, trigger, values):
        """What the browser posts when the component `trigger` changes. Values go by id."""
        callbacks = json.loads(self.request("/_dash-dependencies")[1])
        (callback,) = (c for c in callbacks if c["inputs"][0]["id"] == trigger)
        named = [] if callback["no_output"] else callback["output"].strip(".").split("...")
        outputs = [dict(zip(("id", "property"), name.split("."), strict=True)) for name in named]
        return {
            "output": callback["output"],
            "outputs": outputs[0] if len(outputs) == 1 else outputs,
            **{
                part: [each | {"value": values.get(each["id"])} for each in callback[part]]
                for part in ("inputs", "state")
            },
        }

    def ask(self, name, question, subject=""):
        """As a board's script does. The reply has an `answer` or a `refusal`."""
        values = {
            f"{name}-asked": {"ticket": 1, "question": question},
            "visit": {"subject": subject},
        }
        reply = self.post(self.callback_request(f"{name}-asked", values))[1]
        return json.loads(reply)["response"][f"{name}-answered"]["data"]

    def upload_request(self, text):
        values = {
            "offer": {"text": text},
            "upload-rules": "",
            "upload-variant": "",
            "upload-tags": "",
        }
        return self.callback_request("offer", values)

    def upload(self, text):
        """Pastes a log, and returns what the page shows in the end."""
        started = json.loads(self.post(self.upload_request(text))[1])["sideUpdate"]
        values = {"upload-poll": 1, "upload": started["upload"]["data"]}
        poll = self.callback_request("upload-poll", values)
        return wait_for(lambda: "callout" in (shown := self.post(poll)[1]) and shown)

    def stop(self):
        """What it printed since its first line, and its errors."""
        if self.process.returncode is None:
            self.process.kill()
            self.printed = self.process.stdout.read(), self.process.stderr.read()
            self.process.communicate()
        return self.printed
