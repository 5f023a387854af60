#!/usr/bin/env python3
"""Takes the seat of an invitation and plays at random, as docs/protocol.md describes.

Usage: example_bot.py INVITATION. It needs only Python 3.11.
"""

import asyncio
import hashlib
import json
import random
import re
import secrets
import ssl
import sys
from typing import Any

PROTOCOL = 1
RULES = 2

Message = dict[str, Any]

# The certificate is checked by its fingerprint instead.
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
TLS.check_hostname = False
TLS.verify_mode = ssl.CERT_NONE


class Seat:
    """One player's connection. To rejoin, call `connect` again on the same object."""

    def __init__(self, line: str) -> None:
        parts = re.search(r"://\[?([^/\]]+)\]?:(\d+)/([0-9a-f]{40})([0-9a-f]{32})", line)
        if parts is None:
            raise ValueError("not an invitation")
        self.host, self.port, self.fingerprint, self.secret = parts.groups()
        self.key = secrets.token_hex(16)
        self.share = secrets.token_hex(32)

    async def connect(self, **more: str) -> None:
        self.reader, self.writer = await asyncio.open_connection(
            self.host, self.port, ssl=TLS, limit=16 << 20)
        certificate = self.writer.get_extra_info("ssl_object").getpeercert(binary_form=True)
        if not hashlib.sha256(certificate).hexdigest().startswith(self.fingerprint):
            raise ConnectionError("this is not the referee that made the invitation")
        self.send("hello", protocol=PROTOCOL, rules=RULES, secret=self.secret, key=self.key, **more)

    def send(self, kind: str, **fields: Any) -> None:
        self.writer.write(json.dumps({"type": kind, **fields}).encode() + b"\n")

    async def receive(self) -> Message:
        """Also keeps the connection alive, and gives the share when it is due."""
        while True:
            try:
                async with asyncio.timeout(20):
                    line = await self.reader.readline()
                break
            except TimeoutError:
                self.send("ping")
        if not line:
            raise ConnectionError("the referee has hung up")
        message = json.loads(line)
        if message["type"] == "error" and message["code"] != "stale":
            raise ConnectionError(message["detail"])
        if message["type"] == "table" and len(message["players"]) == 2 and not message["dealt"]:
            self.send("share", match=message["match"], share=self.share)
        return message

    def entry(self, cards: Message) -> Message:
        """With the set's standard deck."""
        deck = sorted(card["id"] for card in cards["cards"] for _ in range(card.get("deck", 0)))
        promise = " ".join(["commitment", self.share, *deck])
        return {"player": "random", "name": "Example bot", "deck": deck,
                "commitment": hashlib.sha256(promise.encode()).hexdigest()}


async def play(invitation: str) -> Message:
    seat = Seat(invitation)
    await seat.connect()
    record = None
    while True:
        message = await seat.receive()
        if message["type"] == "offer":
            seat.send("cards")
        elif message["type"] == "cards":
            seat.send("sit", **seat.entry(message["cards"]))
        elif "end" in message:
            record = message["end"]["record"]
            seat.send("kept", match=1)
        elif message.get("legal"):
            seat.send("move", at=message["at"], move=random.choice(message["legal"]))
        elif record and message["type"] == "table" and message["players"][message["role"]]["kept"]:
            return record


if __name__ == "__main__":
    print(json.dumps(asyncio.run(play(sys.argv[1]))))
