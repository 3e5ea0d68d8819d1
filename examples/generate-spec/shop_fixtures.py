import sqlite3
from collections.abc import Iterator


def open_shop() -> Iterator[sqlite3.Connection]:
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE stock (item TEXT, units INTEGER)")
    db.execute("INSERT INTO stock VALUES ('apple', 12), ('pear', 5)")
    yield db
    db.close()
