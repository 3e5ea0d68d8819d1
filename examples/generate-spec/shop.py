import sqlite3


def stock_of(item: str, *, db: sqlite3.Connection) -> int:
    """The units of an item that are in stock, or 0 for an item that is not sold."""
    row = db.execute("SELECT units FROM stock WHERE item = ?", (item,)).fetchone()
    return int(row[0]) if row else 0
