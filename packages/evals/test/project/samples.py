import asyncio
import contextlib
from dataclasses import dataclass


def same(value):
    return value


def shown(value):
    return repr(value)


def pack(*args, **kwargs):
    return [list(args), kwargs]


def fail(name, message=""):
    raise {"value": ValueError, "key": KeyError, "exit": SystemExit}[name](message)


def greet(name):
    return f"Hello, {name.title()}!"


def drain(items):
    total = sum(items)
    items.clear()
    return total


async def later(value):
    await asyncio.sleep(0)
    return value


@dataclass
class Point:
    x: int
    y: int = 0


def norm(point, scale=1):
    return (abs(point.x) + abs(point.y)) * scale


def to_points(case):
    return Point(*case["input"]), 10


class Counter:
    def __init__(self, start=0):
        self.total = start

    def add(self, amount):
        self.total += amount
        return self.total

    def close(self):
        self.total = None

    @staticmethod
    def double(amount):
        return amount * 2


def push(value, *, box):
    box.append(value)
    return list(box)


def push_shared(value, *, shared):
    return push(value, box=shared)


def push_again(value, *, shared):
    return push(value, box=shared)


def new_box(*items):
    yield list(items)


async def open_queue():
    yield asyncio.Queue()


async def through(value, *, queue):
    await queue.put(value)
    return await queue.get()


@contextlib.contextmanager
def managed(text):
    yield text


def read(_, *, note):
    return note
