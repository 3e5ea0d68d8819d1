import sqlite3
from collections.abc import Iterator


def database(rows: list[tuple[str, int]]) -> Iterator[sqlite3.Connection]:
    db = sqlite3.connect(":memory:")
    db.execute("create table orders (customer text, cents integer)")
    db.executemany("insert into orders values (?, ?)", rows)
    yield db
    db.close()
