"""Reads the scene in a board's HTML, as its script does."""

import json
import re
from html import unescape

_PART = re.compile(r'<template data-key="(\w+)">(.*?)</template>', re.S)


def without_scene(html):
    return _PART.sub("", html)


class Sent:
    def __init__(self, html):
        self.parts = dict(_PART.findall(html))
        self.scene = self.data(re.search(r'data-scene="(\w+)"', html)[1])
        self.frames = dict(enumerate(self.scene["frames"], self.scene["first"]))
        self.frame = self.data(self.frames[self.scene["shown"]])
        self.frame |= {name: self.data(self.frame[name]) for name in ("things", "abouts")}
        self.things = [self.data(one) for one in self.frame["things"]]
        self.offers = self.scene["offers"] and self.data(self.scene["offers"])

    def data(self, name):
        return json.loads(unescape(self.parts[name]))

    def html(self, *names):
        return "".join(self.parts[name] for name in names if name)

    def thing(self, key):
        return next((one for one in self.things if key in (one["key"], one["id"])), None)

    def about(self, key):
        thing = self.thing(key)
        return self.html((thing and thing["about"]) or self.frame["abouts"].get(key))

    def messages(self):
        """What the script can send, each with what tells it from others of its action."""
        scene, fields = self.scene, {"for": str(self.scene["moment"])}
        last = max(self.frames)
        if last > scene["shown"] or scene["isOpponentDue"]:
            yield "seen", str(last), {"cue": str(scene["cue"])}, []
            yield "last", "", {}, []
        if scene["first"]:
            yield "seek", str(scene["first"] - 1), {}, []
        if scene["reportsTaps"]:
            for key in (*self.frame["abouts"], *(one["key"] for one in self.things if one["key"])):
                yield "tap", key, {}, [str("." in key)]
        for number, action in enumerate(self.offers["actions"] if self.offers else ()):
            marks = [action["verb"], *["data-refused"] * (action["refusal"] is not None)]
            pick = action["pick"]
            count = min(max(pick["fewest"], 1), pick["most"]) if pick else 0
            picked = {"picked": " ".join(map(str, range(count)))} if pick else {}
            yield "act", str(number), fields | picked, marks
        for key in list(self.offers["ready"] if self.offers else ())[:1]:
            yield "drop", key, fields | {"onto": "memory"}, []
